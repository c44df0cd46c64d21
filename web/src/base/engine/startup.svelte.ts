import { engine } from "../python/generated/runtime.json";
import { pythonState } from "../python/state.svelte";
import type { EngineRecord } from "../python/types";

export type Stage = "idle" | "downloading" | "starting" | "ready" | "failed";

/** Written by startEngine.ts alone. */
export const engineState = $state({
  begun: false,
  loaded: 0,
  workers: 0,
  record: null as EngineRecord | null,
  error: null as string | null,
});

/** How far Python and the engine are from being ready for a review. Reactive. */
export const startup = {
  get stage(): Stage {
    if (engineState.error) return "failed";
    if (engineState.record) return "ready";
    if (!engineState.begun) return "idle";
    return startup.fraction < 1 ? "downloading" : "starting";
  },
  /** Of the download, 0 to 1. */
  get fraction(): number {
    const loaded = Math.min(engineState.loaded, engine.size) + pythonState.loaded;
    return Math.min(1, loaded / (engine.size + pythonState.total));
  },
  /** Why nothing can be graded, in words for the player. */
  get error(): string | null {
    return engineState.error;
  },
  /** The engine, once it has passed the NNUE check. */
  get engine(): EngineRecord | null {
    return engineState.record;
  },
  /** The most engines that this device runs at once. */
  get workers(): number {
    return engineState.workers;
  },
};

export const activity = $state({
  /** Reviews that are running in this tab. */
  reviews: 0,
  /** Why searches cannot be stored, if so. Reviews still work, but cannot resume. */
  cacheError: null as string | null,
});
