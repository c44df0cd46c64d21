/** What is drawn on top of the pieces. */

import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Dests, Key } from "@lichess-org/chessground/types";

import type { Color, Kind, Option } from "../python/types";

export interface Arrow {
  /** A move such as `g1f3`, or one square such as `g1` for a circle. */
  uci: string;
  tone: "best" | "threat" | "idea" | "hint" | "faint" | "G" | "R" | "Y" | "B";
}

/** A label on the square where the last move ended. */
export interface Badge {
  kind: Kind;
  provisional?: boolean;
}

const brush = (key: string, color: string, opacity = 0.95, lineWidth = 11) => ({
  key,
  color,
  opacity,
  lineWidth,
});

export const BRUSHES = {
  green: brush("g", "#127a35"),
  red: brush("r", "#c21f1a"),
  blue: brush("b", "#1552b0"),
  yellow: brush("y", "#e07400"),
  faint: brush("f", "#1c3d55", 0.5, 8),
  // Thinner than the review's own, which have these colours too.
  G: brush("G", "#127a35", 0.8, 6),
  R: brush("R", "#c21f1a", 0.8, 6),
  Y: brush("Y", "#d9b300", 0.9, 6),
  B: brush("B", "#1552b0", 0.8, 6),
};
const BRUSH_OF: Partial<Record<string, string>> = {
  best: "green",
  threat: "red",
  idea: "yellow",
  hint: "blue",
  faint: "faint",
} as const;

export function squaresOf(uci: string): [Key, Key] {
  return [uci.slice(0, 2) as Key, uci.slice(2, 4) as Key];
}

export function destsOf(options: readonly Option[]): Dests {
  const dests: Dests = new Map();
  for (const { origin, targets } of options) {
    dests.set(origin as Key, [...(dests.get(origin as Key) ?? []), ...(targets as Key[])]);
  }
  return dests;
}

export function shapeOf({ uci, tone }: Arrow): DrawShape {
  const [orig, dest] = squaresOf(uci);
  return { orig, brush: BRUSH_OF[tone] ?? tone, ...(uci.length > 2 && { dest }) };
}

/** A square's column and row on the screen, from the top left and from 0. */
export function placeOf(square: string, orientation: Color): { column: number; row: number } {
  const file = "abcdefgh".indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return orientation === "white"
    ? { column: file, row: 7 - rank }
    : { column: 7 - file, row: rank };
}
