/** Puts checked records into the library. Nothing that is there is replaced. */

import { listPlayers, nameKey, namesOf, savePlayer } from "../players/players";
import { addAttempts } from "../practice/cards";
import type { SavedEntry, SavedPlayer } from "../python/types";
import { announce } from "./changes";
import { transact } from "./database";
import { newEntry, withGame, withReview, withSearches } from "./entry";
import { gameId } from "./identity";
import { summarize } from "./summary";

/** Unlike a fresh review, an import that the disk refuses is not held: the file still has it. */
export async function mergeEntry(saved: SavedEntry): Promise<{ id: string; isNew: boolean }> {
  const id = gameId(saved.game);
  const isNew = await transact(["entries", "summaries"], async (transaction) => {
    const old = await transaction.objectStore("entries").get(id);
    let entry = old ?? { ...newEntry(saved.game), added: saved.added ?? Date.now() };
    if (!entry.review) {
      if (saved.review) entry = withReview(entry, saved.review);
      entry = withSearches(withGame(entry, saved.game), saved.spare);
    }
    entry = { ...entry, side: entry.side ?? saved.side };
    await transaction.objectStore("entries").put(entry);
    await transaction.objectStore("summaries").put(summarize(entry));
    return !old || entry.review !== old.review;
  });
  announce("entries", [id]);
  for (const { ply, history } of saved.practice) await addAttempts({ entry: id, ply }, history);
  return { id, isNew };
}

export async function mergePlayer({ id, name, aliases }: SavedPlayer): Promise<void> {
  const players = await listPlayers();
  const known = players.find((other) => other.id === id || nameKey(other.name) === nameKey(name));
  const player = known ?? { id, name, aliases: [] };
  await savePlayer({ ...player, aliases: [...namesOf(player), name, ...aliases] });
}
