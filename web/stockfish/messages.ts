export interface ToEngine {
  /** Comes with the first job: it is compiled once, for all workers. */
  module?: WebAssembly.Module;
  commands: readonly string[];
  /** Send each line as it is printed, not all of them at the end. */
  stream: boolean;
}

export type FromEngine =
  | { type: "alive" }
  | { type: "line"; line: string }
  | { type: "done"; output: string[] }
  | { type: "crashed"; cause: string };
