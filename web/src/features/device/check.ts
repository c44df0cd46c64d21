import type { Game, Result, Review } from "../../base/python/types";
import { runReview } from "../../data/analysis";
import { searchesIn } from "../../data/library/entry";
import corpus from "./corpus.json";

/** A game and a rulebook, with the digest that the command line gives them. */
export interface Case {
  name: string;
  title: string;
  rulebook: string;
  game: Game;
  digest: string;
}

export interface Outcome extends Case {
  review: Review;
  same: boolean;
}

export const ALL_CASES: Case[] = corpus.games.flatMap(
  ({ id, title, fen, chess960, moves, digests }) =>
    Object.entries(digests).map(([rulebook, digest]) => ({
      name: `${id}/${rulebook}`,
      title,
      rulebook,
      // Python gives the other fields their defaults.
      game: { fen, chess960, moves: moves.split(" ") } as Game,
      digest,
    })),
);

export function casesNamed(names: readonly string[] = corpus.quick): Case[] {
  return ALL_CASES.filter(({ name }) => names.includes(name));
}

export interface CheckOptions {
  signal: AbortSignal;
  /** Whether stored searches may stand in for the engine. */
  cache: boolean;
  onProgress(fraction: number): void;
}

export async function* check(cases: Case[], options: CheckOptions): AsyncGenerator<Outcome> {
  const { signal, cache, onProgress } = options;
  // Rulebooks share most searches, and each is run once in a check.
  const known = new Map<string, Result[]>();
  const plies = cases.reduce((sum, { game }) => sum + game.moves.length, 0);
  let done = 0;
  for (const each of cases) {
    const { game, rulebook, title, digest } = each;
    const earlier = known.get(title) ?? [];
    const review = await runReview(game, rulebook, {
      signal,
      known: earlier,
      fresh: !cache,
      onProgress: ({ fraction }) => onProgress((done + fraction * game.moves.length) / plies),
    });
    done += game.moves.length;
    known.set(title, [...earlier, ...searchesIn(review)]);
    yield { ...each, review, same: review.report.digest === digest };
  }
}
