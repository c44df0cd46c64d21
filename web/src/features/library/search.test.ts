import { expect, test } from "vitest";

import type { Summary } from "../../data/library/schema";
import { search } from "./search";

const game = (id: string, more: Partial<Summary>) =>
  ({ id, white: "", black: "", event: "", played: null, ...more }) as Summary;
const GAMES = [
  game("a", { result: "1-0", side: "white", date: "2024.03.05" }),
  game("b", { result: "1-0", side: "black", date: "2021.01.02", white: "Wong" }),
  game("c", { result: "1/2-1/2", side: null, date: "2021.01.09" }),
];

test.each([
  ["1–0", "ab"],
  ["1 - 0", "ab"],
  ["½–½", "c"],
  ["2024-03-05", "a"],
  ["Won", "a"],
  ["lost wong", "b"],
])("%s finds %s", (words, ids) => {
  expect(
    search(GAMES, words)
      .map(({ id }) => id)
      .join(""),
  ).toBe(ids);
});
