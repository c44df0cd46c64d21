const PREFIX = "plyproof.v1.";

export interface Remembered<T> {
  value: T;
}

/**
 * A small reactive preference, kept in localStorage and in step between tabs.
 * Where the browser refuses storage, it lasts until the page is closed.
 */
export function remembered<T>(
  name: string,
  initial: T,
  isValid: (value: unknown) => boolean = (value) => typeof value === typeof initial,
): Remembered<T> {
  const key = PREFIX + name;

  function read(): T {
    try {
      const text = localStorage.getItem(key);
      const stored: unknown = text === null ? initial : JSON.parse(text);
      return isValid(stored) ? (stored as T) : initial;
    } catch {
      return initial;
    }
  }

  let current = $state.raw(read());
  addEventListener("storage", (event) => {
    if (event.key === key) current = read();
  });

  return {
    get value() {
      return current;
    },
    set value(next) {
      current = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch (error) {
        console.warn(`The setting "${name}" could not be stored.`, error);
      }
    },
  };
}
