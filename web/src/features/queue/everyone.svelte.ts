/** Fetches every player's new games, and queues them. It goes on when the user leaves the screen. */

import { settings } from "../../base/settings/settings";
import { causeOf } from "../../data/library/database";
import { summaries, type Summary } from "../../data/library/store";
import { counted } from "../../data/library/words";
import { namesOf, type Player } from "../../data/players/players";
import { isSite } from "../../data/sites";
import { sameUser } from "../../data/sites/site";
import { gamesOfUser, type Collected } from "./collecting";
import { enqueue } from "./items";

const [AT_FIRST, AT_MOST] = [20, 200];

export const fetching = $state<{ name?: string; outcome: string[] }>({ outcome: [] });

export async function fetchEveryone(players: Player[]): Promise<void> {
  if (fetching.name !== undefined) return;
  [fetching.name, fetching.outcome] = ["everyone", []];
  const [troubles, unknown]: string[][] = [[], []];
  let queued = 0;
  for (const player of players) {
    fetching.name = player.name;
    const accounts = Object.entries(player.accounts ?? {}).filter(([, user]) => user);
    if (!accounts.length) unknown.push(player.name);
    for (const [site, user] of accounts) {
      try {
        const games: Collected[] = [];
        const since = lastPlayed(await summaries(), user);
        if (!isSite(site)) continue;
        for await (const game of gamesOfUser(site, user, since ? AT_MOST : AT_FIRST)) {
          // The library knows a game's start to the minute.
          if (game.played < since + 60_000) break;
          games.unshift(game);
        }
        if (games.length) await enqueue(games, settings.rulebook, namesOf(player));
        queued += games.length;
      } catch (error) {
        troubles.push(`${player.name}: ${causeOf(error)}`);
      }
    }
  }
  if (unknown.length) troubles.push(`No username is saved for: ${unknown.join(", ")}.`);
  fetching.outcome = [
    queued ? `Queued ${counted(queued, "game")}.` : "No new games were found.",
    ...troubles,
  ];
  fetching.name = undefined;
}

/** On either site, as a game's summary does not say where it was played. */
function lastPlayed(games: Summary[], user: string): number {
  const own = games.filter(
    ({ white, black, review }) => review && (sameUser(white, user) || sameUser(black, user)),
  );
  return Math.max(0, ...own.map(({ played }) => played ?? 0));
}
