import { DefaultScheduler } from "ts-fsrs";
import type { Attempt } from "./schema";

// A position that comes back within minutes tests the memory of a move, not the finding of it.
const WHOLE_DAYS = { version: "FSRS-6", enableShortTerm: false, enableFuzz: false } as const;

/** Gives the function that says when a position is due after its attempts, oldest first. */
export async function loadSchedule(): Promise<(history: Attempt[]) => number> {
  const scheduler = await DefaultScheduler(WHOLE_DAYS);
  return (history) => {
    let card = scheduler.newCard({ now: new Date(history[0]?.at ?? Date.now()) });
    const dayOf = (at = NaN) => new Date(at).toDateString();
    for (const [index, { at, rating }] of history.entries()) {
      // A second try on one day repeats a solution that has just been seen.
      if (dayOf(at) === dayOf(history[index - 1]?.at)) continue;
      card = scheduler.review({ card, grade: rating, now: new Date(at) }).card;
    }
    return card.dueAt.getTime();
  };
}
