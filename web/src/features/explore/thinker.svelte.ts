import { messageOf } from "../../base/messageOf";
import type { Thought } from "../../base/python/types";
import { think } from "../../data/analysis";
import type { History } from "./exploration.svelte";

/** The engine, thinking on about whatever is on the board while it is switched on. */
export class Thinker {
  on = $state(false);
  thought = $state.raw<Thought>();
  /** The search has ended by itself, as it does when the game is over. */
  finished = $state(false);
  error = $state("");

  /** Call it while a component starts: the engine stops when that component goes. */
  constructor(position: () => History) {
    const written = $derived(JSON.stringify(position()));
    $effect.pre(() => {
      this.thought = undefined;
      this.finished = false;
      this.error = "";
      if (!this.on) return;
      const stop = new AbortController();
      const { signal } = stop;
      think(JSON.parse(written), { signal, onUpdate: (next) => (this.thought = next) }).then(
        () => (this.finished ||= !signal.aborted),
        (error) => (this.error = messageOf(error)),
      );
      return () => stop.abort();
    });
  }
}
