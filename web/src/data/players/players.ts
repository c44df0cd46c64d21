/** Named players. A game is a player's when White or Black is their name or an alias. */

import { announce } from "../library/changes";
import { nameKey } from "../library/copies";
import { database } from "../library/database";
import type { Color, Player } from "../library/schema";

export { nameKey };
export type { Player };

export async function listPlayers(): Promise<Player[]> {
  const players = await (await database()).getAll("players");
  return players.sort((a, b) => a.name.localeCompare(b.name));
}

export function newPlayer(name: string, aliases: string[] = []): Player {
  const random = crypto.getRandomValues(new BigUint64Array(1));
  return { id: random.join(), name, aliases };
}

/** Drops blank and repeated aliases. */
export async function savePlayer(player: Player): Promise<void> {
  const name = player.name.trim();
  const seen = new Set(["", nameKey(name)]);
  const aliases = player.aliases
    .filter((alias) => !seen.has(nameKey(alias)) && seen.add(nameKey(alias)))
    .map((alias) => alias.trim());
  await (await database()).put("players", { id: player.id, name, aliases });
  announce("players");
}

export async function removePlayer(id: string): Promise<void> {
  await (await database()).delete("players", id);
  announce("players");
}

export function namesOf(player: Player): string[] {
  return [player.name, ...player.aliases];
}

/** The side that one of the names played; null if neither did, or both. */
export function sideOf(names: string[], game: { white: string; black: string }): Color | null {
  const keys = names.map(nameKey);
  const white = keys.includes(nameKey(game.white));
  if (white === keys.includes(nameKey(game.black))) return null;
  return white ? "white" : "black";
}

export function ownerOf(name: string, players: Player[]): Player | undefined {
  return players.find((player) => namesOf(player).map(nameKey).includes(nameKey(name)));
}
