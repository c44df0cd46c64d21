/** Puts checked records into the library. Nothing that is there is replaced. */

import type { SavedChoices, SavedEntry, SavedHomework, SavedPlayer } from "../../base/python/types";
import { saveHomework } from "../../data/homework/store";
import { addAttempts } from "../../data/library/cards";
import { announce } from "../../data/library/changes";
import { transact } from "../../data/library/database";
import { newEntry, withGame, withReview, withSearches } from "../../data/library/entry";
import { entryIdOf } from "../../data/library/identity";
import { chosenPlayer, ownPlayer } from "../../data/players/chosen";
import { usernames } from "../../data/sites";
import { summarize } from "../../data/library/summary";
import {
  listPlayers,
  namesOf,
  playerNamed,
  savePlayer,
  type Player,
} from "../../data/players/players";

/** Unlike a fresh review, an import that the disk refuses is not held: the file still has it. */
export async function mergeEntry(saved: SavedEntry): Promise<{ id: string; isNew: boolean }> {
  const id = await entryIdOf(saved.game);
  const isNew = await transact(["entries", "summaries"], async (transaction) => {
    const old = await transaction.objectStore("entries").get(id);
    let entry = old ?? { ...newEntry(id, saved.game), added: saved.added ?? Date.now() };
    entry = withGame(entry, saved.game);
    if (!entry.review && saved.review) entry = withReview(entry, saved.review);
    // Only searches that come with the entry's own review are kept: others could change its grades.
    if (!old?.review) entry = withSearches(entry, saved.spare);
    entry = { ...entry, side: entry.side ?? saved.side };
    await transaction.objectStore("entries").put(entry);
    await transaction.objectStore("summaries").put(summarize(entry));
    return !old || entry.review !== old.review;
  });
  announce("entries", [id]);
  for (const { ply, history } of saved.practice) await addAttempts({ entry: id, ply }, history);
  return { id, isNew };
}

export async function mergePlayer({ id, name, aliases, accounts }: SavedPlayer): Promise<string> {
  const players = await listPlayers();
  const known = players.find((other) => other.id === id) ?? (await playerNamed(name, players));
  const player: Player = known ?? { id, name, aliases: [] };
  await savePlayer({
    ...player,
    aliases: [...namesOf(player), name, ...aliases],
    accounts: { ...accounts, ...player.accounts },
  });
  return player.id;
}

/** A choice that this device has made stays. `ids` gives a player's id here by the backup's. */
export function mergeChoices(choices: SavedChoices, ids: Map<string, string>): void {
  chosenPlayer.value ||= ids.get(choices.player ?? "") ?? "";
  ownPlayer.value ||= ids.get(choices.me ?? "") ?? "";
  for (const site of ["lichess", "chesscom"] as const) {
    usernames[site].value ||= choices.usernames?.[site] ?? "";
  }
}

export async function mergeHomework(saved: SavedHomework, ids: Map<string, string>): Promise<void> {
  const here = (id: string) => ids.get(id) ?? id;
  const results = Object.entries(saved.results).map(
    ([id, answers]) => [here(id), answers] as const,
  );
  await saveHomework({
    ...saved,
    pupil: saved.pupil && here(saved.pupil),
    results: Object.fromEntries(results),
  });
}
