import { expect, test } from "vitest";

import { materialOf } from "./material";

test("a pawn that became a second queen was not taken", () => {
  const fen = "rQbqkbnr/p1pppppp/8/8/8/8/1PPPPPPP/RNBQKBNR b KQkq - 0 5";
  const names = (color: "white" | "black") => materialOf(fen, color).taken.map(({ name }) => name);
  expect([names("white"), names("black")]).toEqual([["knight", "pawn"], []]);
  expect(materialOf(fen, "white").lead).toBe(12);
});
