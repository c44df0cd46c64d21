/** Puts checked records into the library. Nothing that is there is replaced. */

import { call } from "../../base/python";
import type { SavedEntry, SavedPlayer } from "../../base/python/types";
import { addAttempts } from "../../data/library/cards";
import { announce } from "../../data/library/changes";
import { transact } from "../../data/library/database";
import { newEntry, withGame, withReview, withSearches } from "../../data/library/entry";
import { summarize } from "../../data/library/summary";
import { listPlayers, namesOf, playerNamed, savePlayer } from "../../data/players/players";

/** Unlike a fresh review, an import that the disk refuses is not held: the file still has it. */
export async function mergeEntry(saved: SavedEntry): Promise<{ id: string; isNew: boolean }> {
  const id = await call("identify_game", { game: saved.game });
  const isNew = await transact(["entries", "summaries"], async (transaction) => {
    const old = await transaction.objectStore("entries").get(id);
    let entry = old ?? { ...newEntry(id, saved.game), added: saved.added ?? Date.now() };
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
  const known = players.find((other) => other.id === id) ?? (await playerNamed(name, players));
  const player = known ?? { id, name, aliases: [] };
  await savePlayer({ ...player, aliases: [...namesOf(player), name, ...aliases] });
}
