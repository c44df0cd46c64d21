import type { Game } from "../../base/python/types";
import { newEntry, searchesOf, withSearches } from "./entry";
import { changeEntry, getEntry } from "./store";

/**
 * Saves a game in place of an earlier version of it, whose tags it does not keep.
 * Where the correction makes it another game, the earlier entry is left for the caller to delete.
 */
export async function saveCorrected(earlierId: string, id: string, game: Game): Promise<void> {
  const earlier = await getEntry(earlierId);
  if (earlier && id === earlierId) {
    await changeEntry(
      id,
      (now) =>
        now && { ...now, game: { ...now.game, tags: game.tags }, refresh: now.review !== null },
    );
  } else if (earlier) {
    const fresh = { ...newEntry(id, game), side: earlier.side };
    await changeEntry(id, (now) => withSearches(now ?? fresh, searchesOf(earlier)));
  }
}
