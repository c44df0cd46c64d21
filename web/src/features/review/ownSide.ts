import type { Color } from "../../base/python/types";
import type { Entry } from "../../data/library/store";
import { summarize } from "../../data/library/summary";
import { chosenPlayer } from "../../data/players/chosen";
import { gamesOf, listPlayers } from "../../data/players/players";

/** The side of the saved player in this game. Of two, the one whose reports are shown. */
export async function sideOfSavedPlayer(entry: Entry): Promise<Color | null> {
  const sides = new Set<Color>();
  for (const player of await listPlayers()) {
    for (const { side } of await gamesOf(player, [summarize(entry)])) {
      if (player.id === chosenPlayer.value) return side;
      sides.add(side);
    }
  }
  return sides.size === 1 ? [...sides][0] : null;
}
