/** The positions that a drill's address stands for. */

import { call } from "../../base/python";
import { allCards } from "../../data/library/cards";
import { getEntry, summaries, type Color, type Summary } from "../../data/library/store";
import { chosenAmong } from "../../data/players/chosen";
import { gamesOf, listPlayers, type OwnGame, type Player } from "../../data/players/players";
import { spotsOf, type Spot } from "./link";
import { unconfirmedPlies } from "./unconfirmed";

const SIDES: Color[] = ["white", "black"];
const NEW_AT_A_TIME = 10;

export function titleOfDrill(query: URLSearchParams): string {
  if (query.has("due")) return "Due positions";
  if (query.has("new")) return "New positions";
  return query.get("title") ?? "Retry the mistakes";
}

export async function spotsOfDrill(query: URLSearchParams): Promise<Spot[]> {
  if (query.has("due")) return dueSpots();
  if (query.has("new")) return newSpots();
  const game = query.get("game");
  return game === null
    ? spotsOf(query.get("at") ?? "")
    : errorsIn(
        game,
        SIDES.find((side) => side === query.get("side")),
      );
}

/** A position is due all day, whatever the hour at which it was last tried. */
export function isDue({ due }: { due: number }, now = Date.now()): boolean {
  return due < new Date(now).setHours(24, 0, 0, 0);
}

async function dueSpots(): Promise<Spot[]> {
  return (await allCards()).filter((card) => isDue(card)).sort((a, b) => a.due - b.due);
}

/** The chosen player's reviewed games, last played first. Without a player, those in which the user picked a side. */
export async function ownGames(games: Summary[], players: Player[]): Promise<OwnGame[]> {
  const player = chosenAmong(players);
  const reviewed = games.filter(({ review }) => review);
  reviewed.sort((a, b) => (b.played ?? b.added) - (a.played ?? a.added));
  return player
    ? gamesOf(player, reviewed)
    : reviewed.filter((game): game is OwnGame => !!game.side);
}

async function newSpots(): Promise<Spot[]> {
  const tried = new Set((await allCards()).map(({ entry, ply }) => `${entry}.${ply}`));
  for (const [id, plies] of await unconfirmedPlies()) {
    for (const ply of plies) tried.add(`${id}.${ply}`);
  }
  const spots: Spot[] = [];
  for (const { id, side } of await ownGames(await summaries(), await listPlayers())) {
    spots.push(...(await errorsIn(id, side)).filter(({ ply }) => !tried.has(`${id}.${ply}`)));
    if (spots.length >= NEW_AT_A_TIME) break;
  }
  return spots;
}

async function errorsIn(id: string, side?: Color): Promise<Spot[]> {
  const entry = await getEntry(id);
  if (!entry?.review) throw new Error("This game has no review in your library.");
  const { report } = entry.review;
  const plies = await call("practice_candidates", { report, side: side ?? entry.side });
  return plies.map((ply) => ({ entry: id, ply }));
}
