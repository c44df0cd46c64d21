/** A player's reviewed games, as the reports take them. */

import type { PlayerGame } from "../../base/python/types";
import { summaries, type Color, type Summary } from "../../data/library/store";
import { sideOf } from "../../data/players/players";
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
  names: string[],
  signal: AbortSignal,
  onBacklog: (fraction: number | undefined) => void,
): Promise<History> {
  const own = (await summaries()).reverse().flatMap((entry) => {
    const color = sideOf(names, entry);
    return color ? [{ entry, color }] : [];
  });
  const reviewed = own.filter(({ entry }) => entry.review);
  const games = gamesOf(reviewed, signal, onBacklog).finally(() => onBacklog(undefined));
  games.catch(() => undefined); // Whoever shows these games reports the failure.
  return {
    entries: reviewed.map(({ entry }) => entry),
    key: reviewed.map(({ entry, color }) => [entry.id, entry.review?.digest, color]).join(),
    unreviewed: own.length - reviewed.length,
    games,
  };
}

async function gamesOf(
  reviewed: { entry: Summary; color: Color }[],
  signal: AbortSignal,
  onBacklog: (fraction: number) => void,
): Promise<PlayerGame[]> {
  const known = await storedSummaries();
  const missing = reviewed.filter(({ entry }) => !known.has(entry.id));
  for (const [done, { entry }] of missing.entries()) {
    signal.throwIfAborted();
    onBacklog(done / missing.length);
    const summary = await makeSummary(entry.id);
    if (summary) known.set(entry.id, summary);
  }
  return reviewed.flatMap(({ entry, color }, number) => {
    const summary = known.get(entry.id);
    return summary ? [{ number, color, summary }] : [];
  });
}
