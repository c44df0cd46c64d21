/** Named players. A game is a player's when White or Black is their name or an alias. */

import { call } from "../../base/python";
import type { CommonName } from "../../base/python/types";
import { randomId } from "../../base/randomId";
import { announce } from "../library/changes";
import { database, keysOf } from "../library/database";
import { getDerivedOfMany, MANY, putDerivedOfMany } from "../library/derived";
import type { Color, Player, Summary } from "../library/schema";
import { isOwn } from "./chosen";

export type { Player };
export type OwnGame = Summary & { side: Color };
type Sides = Map<string, Color | null>;

const sidesKind = (player: string) => `sides of ${player}`;

export async function listPlayers(): Promise<Player[]> {
  const players = await (await database()).getAll("players");
  return players.sort((a, b) => a.name.localeCompare(b.name));
}

export function newPlayer(name: string, aliases: string[] = []): Player {
  return { id: randomId(), name, aliases };
}

/** Drops blank and repeated aliases. */
export async function savePlayer(player: Player): Promise<void> {
  const accounts = { ...player.accounts };
  const names = [...namesOf(player), ...Object.values(accounts)];
  const [name = "", ...aliases] = await call("distinct_names", { names });
  await (await database()).put("players", { id: player.id, name, aliases, accounts });
  announce("players");
}

export async function removePlayer(id: string): Promise<void> {
  await (await database()).delete("players", id);
  await (await database()).delete("derived", keysOf(MANY));
  announce("players");
}

export function namesOf(player: Player): string[] {
  return [player.name, ...player.aliases];
}

/** The player who has this name, or one of the names that `among` gives. */
export async function playerNamed(
  name: string,
  players: Player[],
  among = (player: Player) => [player.name],
): Promise<Player | undefined> {
  const names = Object.fromEntries(players.map((player) => [player.id, among(player)]));
  const found = await call("find_player", { name, players: names });
  return players.find(({ id }) => id === found);
}

/** The names that play in most of the games, leaving out those that are taken. */
export async function commonNames(
  games: { white: string; black: string }[],
  taken: string[] = [],
): Promise<CommonName[]> {
  const names = games.flatMap(({ white, black }) => [white, black]);
  return names.length ? call("common_names", { names, taken }) : [];
}

/** The user has said which side they were, and the game names nobody there. */
export function isNameless(game: Summary): boolean {
  return game.side !== null && !game[game.side];
}

/** The player's games, with the side played. The sides are kept, to be there before Python is. */
export async function gamesOf(player: Player, games: Summary[]): Promise<OwnGame[]> {
  const [kind, names] = [sidesKind(player.id), namesOf(player)];
  const kept = await getDerivedOfMany<{ names: string[]; sides: Sides }>(kind);
  const sides: Sides = kept?.names.join("\n") === names.join("\n") ? kept.sides : new Map();
  const unknown = games.filter(({ id }) => !sides.has(id));
  if (unknown.length) {
    const tags = unknown.map(({ white, black }) => ({ White: white, Black: black }));
    const found = await call("sides_played", { names, games: tags });
    unknown.forEach(({ id }, index) => sides.set(id, found[index]));
    // A full disk costs only time.
    await putDerivedOfMany(kind, [...sides.keys()], { names, sides }).catch(console.warn);
  }
  const isOwner = isOwn(player, await listPlayers());
  return games.flatMap((game) => {
    const side = sides.get(game.id) ?? (isOwner && isNameless(game) ? game.side : null);
    return side ? [{ ...game, side }] : [];
  });
}
