import { remembered } from "../../base/settings/remembered.svelte";
import type { Player } from "./players";

/** The id of the player whose reports are shown. */
export const chosenPlayer = remembered("player", "");

export function chosenAmong(players: Player[]): Player | undefined {
  return players.find(({ id }) => id === chosenPlayer.value) ?? players.at(0);
}
