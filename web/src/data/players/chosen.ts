import { remembered } from "../../base/settings/remembered.svelte";
import type { Player } from "../library/schema";

/** The id of the player whose reports are shown. */
export const chosenPlayer = remembered("player", "");

/** The id of the player who is this device's owner. */
export const ownPlayer = remembered("me", "");
export const NOBODY = "nobody";

/** Until the user says who they are, a lone player is taken for them. */
export function isOwn(player: Player, players: Player[]): boolean {
  const known = ownPlayer.value === NOBODY || players.some(({ id }) => id === ownPlayer.value);
  return known ? player.id === ownPlayer.value : players.length === 1;
}

export function chosenAmong(players: Player[]): Player | undefined {
  return players.find(({ id }) => id === chosenPlayer.value) ?? players.at(0);
}
