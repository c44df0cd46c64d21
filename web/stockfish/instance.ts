import type { FromEngine, ToEngine } from "./messages";

/** Seconds without a sign of life. A new worker may first have to fetch its script. */
export const PATIENCE = { starting: 90, searching: 15 };

/** A worker died or fell silent. Its job can be run again on another. */
export class WorkerLost extends Error {}

export function spawnWorker(): Worker {
  return new Worker(new URL("./engine.worker.ts", import.meta.url), {
    type: "module",
    name: "stockfish",
  });
}

/** The page's end of one engine worker. */
export class Instance {
  #worker: Worker;
  #module: WebAssembly.Module | undefined;
  #receive: ((message: FromEngine) => void) | undefined;
  #lost: string | undefined;

  constructor(worker: Worker, module: WebAssembly.Module) {
    this.#worker = worker;
    this.#module = module;
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) => this.#receive?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message || "its script could not be loaded");
    };
  }

  /** Runs commands to their end. Rejects only with `WorkerLost`. */
  run(commands: readonly string[], onLine?: (line: string) => void): Promise<string[]> {
    if (this.#lost) return Promise.reject(new WorkerLost(this.#lost));
    const module = this.#module;
    this.#module = undefined;
    const patience = module ? PATIENCE.starting : PATIENCE.searching;
    return new Promise((resolve, reject) => {
      // Counts ticks, not time, so that a phone which slept is not taken for a silent worker.
      let silence = 0;
      const watch = setInterval(() => {
        if (++silence >= patience) this.end(`it was silent for ${patience} seconds`);
      }, 1_000);
      this.#receive = (message) => {
        silence = 0;
        if (message.type === "alive") return;
        if (message.type === "line") return onLine?.(message.line);
        clearInterval(watch);
        this.#receive = undefined;
        if (message.type === "done") return resolve(message.output);
        this.end(message.cause);
        reject(new WorkerLost(message.cause));
      };
      this.#worker.postMessage({ module, commands, stream: !!onLine } satisfies ToEngine);
    });
  }

  /** Stops the worker, in the middle of a search too. */
  end(cause: string): void {
    this.#lost ??= cause;
    this.#worker.terminate();
    this.#receive?.({ type: "crashed", cause });
  }
}
