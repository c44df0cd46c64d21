let holders = 0;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on until the returned function is called, where the browser allows it. */
export function keepAwake(): () => void {
  let held = true;
  if (holders++ === 0) {
    document.addEventListener("visibilitychange", acquire);
    acquire();
  }
  return () => {
    if (!held) return;
    held = false;
    if (--holders > 0) return;
    document.removeEventListener("visibilitychange", acquire);
    release();
  };
}

/** The browser drops the lock whenever the page is hidden, and refuses it on a low battery. */
function acquire(): void {
  release();
  if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
}

function release(): void {
  lock?.then((sentinel) => sentinel?.release()).catch(() => {});
  lock = undefined;
}
