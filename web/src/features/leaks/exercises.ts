import type { Homework, LeakPosition } from "../../base/python/types";
import { getEntry, type Summary } from "../../data/library/store";

export interface Loaded {
  entry: Summary;
  position: LeakPosition;
  exercise: Homework;
}

/** The positions in their order, without those whose game has since been deleted. */
export async function loadPositions(
  positions: readonly LeakPosition[],
  entries: readonly Summary[],
): Promise<Loaded[]> {
  const found = new Map<LeakPosition, Loaded>();
  // One review in memory at a time: a leak can span a thousand games.
  for (const game of new Set(positions.map((position) => position.game))) {
    const entry = entries[game];
    if (!entry) continue;
    const stored = await getEntry(entry.id);
    if (!stored?.review) continue;
    const { tags, chess960, fen: start } = stored.game;
    const { moves } = stored.review.report;
    for (const position of positions.filter((each) => each.game === game)) {
      const [move, fen] = [moves[position.ply - 1], moves[position.ply - 2]?.fen ?? start];
      if (move) found.set(position, { entry, position, exercise: { tags, chess960, fen, move } });
    }
  }
  return positions.flatMap((position) => found.get(position) ?? []);
}
