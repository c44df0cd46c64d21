import type { Color } from "../python/types";

const MEN = [
  ["q", "♛", "queen", 1, 9],
  ["r", "♜", "rook", 2, 5],
  ["b", "♝", "bishop", 2, 3],
  ["n", "♞", "knight", 2, 3],
  ["p", "♟\ufe0e", "pawn", 8, 1],
] as const;

/** The opponent's men that are off the board, and by how many pawns' worth this side is ahead. */
export function materialOf(fen: string, color: Color) {
  const count = (letter: string) => fen.split(" ")[0].split(letter).length - 1;
  const sides = MEN.map(([letter, glyph, name, atStart, worth]) => {
    const [white, black] = [count(letter.toUpperCase()), count(letter)];
    const [own, theirs] = color === "white" ? [white, black] : [black, white];
    return { glyph, name, count: atStart - theirs, lead: worth * (own - theirs) };
  });
  // A promoted pawn is off the board without having been taken.
  const promoted = sides.reduce((sum, { count }) => sum + Math.max(0, -count), 0);
  sides[sides.length - 1].count -= promoted;
  return {
    taken: sides.filter(({ count }) => count > 0),
    lead: sides.reduce((sum, { lead }) => sum + lead, 0),
  };
}
