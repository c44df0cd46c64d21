import type { Arrow } from "../board/marks";
import type { Move, Reason } from "../python/types";

const TONES = { better: "best", refutation: "threat", idea: "idea" } as const;
const MOST_SQUARES = 3;

function arrowsOf({ arrows = [] }: Reason): Arrow[] {
  return arrows.map(({ origin, target, tone }) => ({ uci: origin + target, tone: TONES[tone] }));
}

export function marksOf(reason: Reason): Arrow[] {
  const squares = reason.squares.slice(0, MOST_SQUARES);
  return [...arrowsOf(reason), ...squares.map((uci): Arrow => ({ uci, tone: "idea" }))];
}

/** The leading reason in full. Of the others that are told, only the moves: a board fills fast. */
export function toldMarks({ reasons = [], explanation = "" }: Partial<Move>): Arrow[] {
  const told = reasons.filter(({ text }) => explanation.includes(text));
  const moves = told.slice(1).flatMap(arrowsOf);
  return [...told.slice(0, 1).flatMap(marksOf), ...moves.filter(({ tone }) => tone !== "idea")];
}

/** The first mark of each move or square. */
export function distinct(marks: Arrow[]): Arrow[] {
  return marks.filter(({ uci }, index) => marks.findIndex((mark) => mark.uci === uci) === index);
}
