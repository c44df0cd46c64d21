import { DefaultScheduler } from "ts-fsrs";
import type { Attempt } from "./schema";

// A position that comes back within minutes tests the memory of a move, not the finding of it.
const WHOLE_DAYS = { version: "FSRS-6", enableShortTerm: false, enableFuzz: false } as const;

/** Gives the function that says when a position is due after its attempts, oldest first. */
export async function loadSchedule(): Promise<(history: Attempt[]) => number> {
  const scheduler = await DefaultScheduler(WHOLE_DAYS);
  return (history) => {
    let card = scheduler.newCard({ now: new Date(history[0]?.at ?? Date.now()) });
    for (const { at, rating } of history) {
      card = scheduler.review({ card, grade: rating, now: new Date(at) }).card;
    }
    return card.dueAt.getTime();
  };
}
