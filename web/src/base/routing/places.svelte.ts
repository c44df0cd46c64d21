/** Where the user was on each screen, so that Back returns there. */

const LONGEST_WAIT_MS = 3_000;

const scrolled: Partial<Record<string, number>> = {};
const held: Record<string, unknown> = {};

export function leavePlace(href: string): void {
  scrolled[href] = scrollY;
}

/** A list is read from the disk first, so this waits until the page is long enough. */
export function returnToPlace(href: string): void {
  const [top, until] = [scrolled[href] ?? 0, performance.now() + LONGEST_WAIT_MS];
  const attempt = (): void => {
    if (location.href !== href || performance.now() > until) return;
    if (document.documentElement.scrollHeight - innerHeight < top - 1)
      requestAnimationFrame(attempt);
    else scrollTo(0, top);
  };
  if (top) requestAnimationFrame(attempt);
}

/** State that outlives its component until the page is reloaded, such as a list's length. */
export function lasting<T>(name: string, initial: T): { value: T } {
  let value = $state.raw((held[name] ?? initial) as T);
  return {
    get value() {
      return value;
    },
    set value(next) {
      held[name] = value = next;
    },
  };
}
