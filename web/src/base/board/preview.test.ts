import { expect, test } from "vitest";

import type { Citation } from "../python/types";
import { piecesOf } from "./preview";

const cite = (text: string): Citation => ({ text, fen: "", steps: [] });
const tappable = (text: string, ...cited: string[]) =>
  piecesOf(text, cited.map(cite)).flatMap(({ text, preview }) =>
    preview ? [[text, preview.citation.text, preview.played]] : [],
  );

test("each move of a line is its own piece, and no word is lost", () => {
  const text = "This loses to 5...cxd5 6.Rxd5+. 5.e4 was better.";
  const cited = ["5...cxd5", "5...cxd5 6.Rxd5+", "5.e4"];
  expect(tappable(text, ...cited)).toEqual([
    ["5...cxd5", "5...cxd5 6.Rxd5+", 1],
    ["6.Rxd5+", "5...cxd5 6.Rxd5+", 2],
    ["5.e4", "5.e4", 1],
  ]);
  const words = piecesOf(text, cited.map(cite)).map((piece) => piece.text);
  expect(words.join("")).toBe(text);
});

test("a move is not found inside another", () => {
  expect(tappable("15.e4, 7.O-O-O and 8.Qd8#.", "5.e4", "7.O-O", "8.Qd8")).toEqual([]);
});
