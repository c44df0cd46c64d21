/** An entry's changes, as pure functions. */

import type { Game, Result, Review } from "../../base/python/types";
import { mergeGames } from "./copies";
import type { Regrade, StoredEntry } from "./schema";

export interface Entry extends StoredEntry {
  /** All of the game's searches, under any rulebook: pass them to the analysis as `known`. */
  searches: Result[];
}

export function newEntry(id: string, game: Game): StoredEntry {
  const added = Date.now();
  return { id, game, side: null, added, review: null, spare: [], regrade: null, refresh: false };
}

export function searchesIn({ evidence, probes = [] }: Review): Result[] {
  return [...evidence, ...probes];
}

export function searchesOf(entry: StoredEntry): Result[] {
  return [...(entry.review ? searchesIn(entry.review) : []), ...entry.spare];
}

/** Names and clocks shape a report's wording, so a changed game asks for a refresh. */
export function withGame(entry: StoredEntry, copy: Game): StoredEntry {
  const game = mergeGames(entry.game, copy);
  if (JSON.stringify(game) === JSON.stringify(entry.game)) return entry;
  return { ...entry, game, refresh: entry.review !== null };
}

/** The entry's game stays: its notes may have been edited while the review was made. */
export function withReview(entry: StoredEntry, review: Review): StoredEntry {
  const old = entry.review;
  const sameEngine = !old || old.engine.id === review.engine.id;
  const kept = sameEngine ? searchesOf(entry) : [];
  let regrade = old?.report.digest === review.report.digest ? entry.regrade : null;
  if (old?.rulebook.id === review.rulebook.id && old.rulebook.version !== review.rulebook.version) {
    regrade = whatChanged(old, review);
  }
  const refresh = JSON.stringify(entry.game) !== JSON.stringify(review.game);
  return withSearches({ ...entry, review, spare: [], regrade, refresh }, kept);
}

function whatChanged(old: Review, review: Review): Regrade {
  return {
    rulebook: review.rulebook.id,
    from: old.rulebook.version,
    to: review.rulebook.version,
    labels: review.report.moves
      .map(({ ply, label }) => ({ ply, before: old.report.moves[ply - 1].label, after: label }))
      .filter(({ before, after }) => before !== after),
    white: old.report.white.accuracy,
    black: old.report.black.accuracy,
  };
}

export function withSearches(entry: StoredEntry, results: Result[]): StoredEntry {
  const held = new Set(searchesOf(entry).map(keyOf));
  const fresh = results.filter((result) => !held.has(keyOf(result)) && held.add(keyOf(result)));
  return { ...entry, spare: [...entry.spare, ...fresh] };
}

function keyOf({ fen, moves, chess960, nodes, multipv }: Result): string {
  return JSON.stringify([fen, moves, chess960, nodes, multipv]);
}
