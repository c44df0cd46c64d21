/** Practice progress: one card for each position that has been tried. */

import { announce } from "./changes";
import { database, keysOf, transact } from "./database";
import { loadSchedule } from "./schedule";
import type { Attempt, Card } from "./schema";
import { unsaved } from "./unsaved.svelte";

export async function allCards(): Promise<Card[]> {
  return (await database()).getAll("cards");
}

export async function cardsOf(entry: string): Promise<Card[]> {
  return (await database()).getAll("cards", keysOf(entry));
}

/** Merges attempts into a position's history, so that no tab and no import undoes another's. */
export async function addAttempts(
  { entry, ply }: Pick<Card, "entry" | "ply">,
  attempts: Attempt[],
): Promise<Card> {
  const dueAfter = await loadSchedule();
  const card = await transact(["cards", "summaries"], async (transaction) => {
    // Another tab may have deleted the game. Its card would be due for ever, and never open.
    if (!unsaved.has(entry) && !(await transaction.objectStore("summaries").getKey(entry))) {
      throw new Error("This game is no longer in your library.");
    }
    const cards = transaction.objectStore("cards");
    const all = [...attempts, ...((await cards.get([entry, ply]))?.history ?? [])];
    const history = [...new Map(all.map((attempt) => [attempt.at, attempt])).values()];
    history.sort((a, b) => a.at - b.at);
    const merged = { entry, ply, history, due: dueAfter(history) };
    await cards.put(merged);
    return merged;
  });
  announce("cards");
  return card;
}
