import { SvelteMap } from "svelte/reactivity";

import { messageOf } from "../../base/messageOf";
import { reference } from "../../base/python";
import type { Report } from "../../base/python/types";
import { runReview } from "../../data/analysis";
import type { Grading } from "./grading";

/** One game's reports under the other rulebooks: whole ones, so they agree with a switch. */
export class Comparison {
  readonly reports = new SvelteMap<string, Report>();
  running = $state.raw<{ rulebook: string; fraction: number }>();
  error = $state("");
  #stop = new AbortController();

  async run({ game, known, rulebook: own, review }: Grading): Promise<void> {
    const { signal } = (this.#stop = new AbortController());
    this.error = "";
    if (review) this.reports.set(own, review.report);
    try {
      for (const { id: rulebook } of reference.rulebooks) {
        if (this.reports.has(rulebook)) continue;
        const onProgress = ({ fraction }: { fraction: number }) => {
          if (!signal.aborted) this.running = { rulebook, fraction };
        };
        onProgress({ fraction: 0 });
        const { report } = await runReview(game, rulebook, { signal, known, onProgress });
        this.reports.set(rulebook, report);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.error = messageOf(error);
    }
    this.running = undefined;
  }

  stop(): void {
    this.#stop.abort();
    this.running = undefined;
  }
}
