import { expect, test } from "vitest";

import { describePosition } from "./fen";
import { numberLine, spoken, trailOf } from "./notation";

const BLACK_TO_MOVE = "4k3/8/8/8/8/8/6PP/R3K3 b Q - 0 41";

test("a line that Black starts takes its numbers from the position", () => {
  expect(numberLine(BLACK_TO_MOVE, ["Ke7", "O-O-O", "Ke6"])).toEqual([
    "41...Ke7",
    "42.O-O-O",
    "Ke6",
  ]);
});

test.each([
  ["O-O-O+", "castles long check"],
  ["Nbxd7", "knight b takes d7"],
  ["R1a3", "rook 1 a3"],
  ["exd8=N#", "e takes d8 promotes to knight checkmate"],
])("%s is read out as %j", (san, words) => {
  expect(spoken({ number: 7, color: "black", san })).toBe(`Move 7, Black, ${words}`);
});

test("a position is read out piece by piece", () => {
  expect(describePosition(BLACK_TO_MOVE)).toBe(
    "Black to move. White: king e1, rook a1, pawns g2 h2. Black: king e8.",
  );
});

test("a king that castles in Chess960 lands on the c-file or the g-file", () => {
  expect(trailOf({ uci: "b8a8", san: "O-O-O+" })).toBe("b8c8");
  expect(trailOf({ uci: "f1h1", san: "O-O" })).toBe("f1g1");
});
