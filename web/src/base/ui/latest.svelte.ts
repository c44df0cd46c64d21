import { messageOf } from "../messageOf";

export interface Latest<T> {
  /** The last answer. It stays while the next is worked out, so that the screen does not blink. */
  readonly value: T | undefined;
  readonly error: string | undefined;
}

/** For a component: runs `work` again when the state that it reads before its first `await` changes. */
export function latest<T>(work: (signal: AbortSignal) => Promise<T>): Latest<T> {
  let value = $state.raw<T>();
  let error = $state<string>();

  $effect(() => {
    const run = new AbortController();
    work(run.signal).then(
      (answer) => {
        if (!run.signal.aborted) [value, error] = [answer, undefined];
      },
      (failure: unknown) => {
        if (!run.signal.aborted) [value, error] = [undefined, messageOf(failure)];
      },
    );
    return () => run.abort();
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
  };
}
