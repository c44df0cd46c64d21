import { onChange } from "../../data/library/store";
import { makeSummary } from "../../data/players/gameSummaries";

/** Summarises each review as it is saved, so that the first report has no backlog. */
export default function boot(): void {
  const waiting = new Set<string>();
  let working = false;

  async function work(): Promise<void> {
    working = true;
    // One at a time, so that other calls to Python wait for one summary at most.
    for (const id of waiting) {
      waiting.delete(id);
      await makeSummary(id).catch(console.warn); // The report tries again, and shows the error.
    }
    working = false;
  }

  onChange("entries", (ids) => {
    if (document.hidden) return; // Every tab hears of a change.
    for (const id of ids) waiting.add(id);
    if (!working) void work();
  });
}
