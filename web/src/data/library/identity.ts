import { call } from "../../base/python";
import type { Game } from "../../base/python/types";
import { database } from "./database";
import { unsaved } from "./unsaved.svelte";

/** The id of the library's copy of a game, or a free one. With `gameId`, a new game needs no Python. */
export async function entryIdOf(game: Game, gameId?: string): Promise<string> {
  const id = gameId ?? (await call("identify_game", { game }));
  // A library that cannot be read must not stop a review. Saving it says what is wrong.
  const saved = await database()
    .then((db) => db.getAll("entries", IDBKeyRange.bound(id, `${id}~`)))
    .catch(() => []);
  const alike = [...saved, ...[...unsaved.values()].map(({ entry }) => entry)]
    .filter((entry) => entry.id.startsWith(id))
    .map((entry) => [entry.id, entry.game.tags] as const);
  return alike.length ? call("place_game", { game, held: Object.fromEntries(alike) }) : id;
}
