/** A player's reviewed games, as the reports take them. */

import type { PlayerGame } from "../../base/python/types";
import { summaries, type Summary } from "../../data/library/store";
import { gamesOf, type OwnGame, type Player } from "../../data/players/players";
import { makeSummary, storedSummaries } from "./summaries";

export interface History {
  /** The library's entries, by `PlayerGame.number`. */
  entries: Summary[];
  /** The same for the same reviews of the same sides. */
  key: string;
  /** The player's games that have no review yet. */
  unreviewed: number;
  /** Unlike the rest, this waits for Python. */
  games: Promise<PlayerGame[]>;
}

/** `onBacklog` hears how far the missing summaries have got: there are many only after an import. */
export async function historyOf(
  player: Player,
  signal: AbortSignal,
  onBacklog: (fraction: number | undefined) => void,
): Promise<History> {
  const own = await gamesOf(player, (await summaries()).reverse());
  const reviewed = own.filter(({ review }) => review);
  const games = summarized(reviewed, signal, onBacklog).finally(() => onBacklog(undefined));
  games.catch(() => undefined); // Whoever shows these games reports the failure.
  return {
    entries: reviewed,
    key: reviewed.map(({ id, review, side }) => [id, review?.digest, side]).join(),
    unreviewed: own.length - reviewed.length,
    games,
  };
}

async function summarized(
  reviewed: OwnGame[],
  signal: AbortSignal,
  onBacklog: (fraction: number) => void,
): Promise<PlayerGame[]> {
  const known = await storedSummaries();
  const missing = reviewed.filter(({ id }) => !known.has(id));
  for (const [done, { id }] of missing.entries()) {
    signal.throwIfAborted();
    onBacklog(done / missing.length);
    const summary = await makeSummary(id);
    if (summary) known.set(id, summary);
  }
  return reviewed.flatMap(({ id, side: color }, number) => {
    const summary = known.get(id);
    return summary ? [{ number, color, summary }] : [];
  });
}
