/** Games from Lichess and Chess.com, asked for by the page itself. */

import { chesscomGames } from "./chesscom";
import { lichessGames } from "./lichess";
import type { Pager, Site } from "./site";

export { lastSite, usernames } from "./account";
export { isSite, SITE_NAMES, SiteError } from "./site";
export type { Pager, Site, SiteGame } from "./site";

export function recentGames(site: Site, user: string): Pager {
  return site === "lichess" ? lichessGames(user) : chesscomGames(user);
}
