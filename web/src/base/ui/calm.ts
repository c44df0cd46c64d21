const DOUBLE_TAP_MS = 450;

let last = -Infinity;

/** For a button that gives way to another: the second half of a double tap must not hit that. */
export function calmly(act: () => unknown): (event: MouseEvent) => void {
  return ({ timeStamp, detail }) => {
    // A click made with the keyboard has no count, and is meant.
    if (detail && timeStamp - last < DOUBLE_TAP_MS) return;
    last = timeStamp;
    act();
  };
}
