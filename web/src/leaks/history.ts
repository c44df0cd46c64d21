/** A player's reviewed games, as the reports take them. */

import { summaries, type Summary } from "../library/store";
import { sideOf } from "../players/players";
import type { PlayerGame } from "../python/types";
import { makeSummary, storedSummaries } from "./summaries";

export interface History {
  games: PlayerGame[];
  /** The library's entries, by `PlayerGame.number`. */
  entries: Summary[];
  /** The player's games that have no review yet. */
  unreviewed: number;
}

export interface Backlog {
  done: number;
  total: number;
}

/** Makes the summaries that are missing, which takes a while only after a large import. */
export async function historyOf(
  names: string[],
  signal: AbortSignal,
  onProgress: (backlog: Backlog) => void,
): Promise<History> {
  const [all, known] = await Promise.all([summaries(), storedSummaries()]);
  const own = all.reverse().flatMap((entry) => {
    const color = sideOf(names, entry);
    return color ? [{ entry, color }] : [];
  });
  const reviewed = own.filter(({ entry }) => entry.review);
  const missing = reviewed.filter(({ entry }) => !known.has(entry.id));
  for (const [done, { entry }] of missing.entries()) {
    signal.throwIfAborted();
    onProgress({ done, total: missing.length });
    const summary = await makeSummary(entry.id);
    if (summary) known.set(entry.id, summary);
  }
  return {
    games: reviewed.flatMap(({ entry, color }, number) => {
      const summary = known.get(entry.id);
      return summary ? [{ number, color, summary }] : [];
    }),
    entries: reviewed.map(({ entry }) => entry),
    unreviewed: own.length - reviewed.length,
  };
}
