import { expect, test } from "vitest";
import { loadSchedule } from "./schedule";
import type { Attempt } from "./schema";

const DAY = 86_400_000;
const dueAfter = await loadSchedule();

/** Days until the position returns, when each attempt is made as it falls due. */
function daysAfter(...ratings: Attempt["rating"][]): number {
  const history: Attempt[] = [];
  let at = Date.UTC(2025, 0, 1);
  for (const rating of ratings) {
    history.push({ at, rating });
    at = dueAfter(history);
  }
  return (at - history[history.length - 1].at) / DAY;
}

test("a failed position comes back the next day", () => {
  expect(daysAfter(1)).toBe(1);
});

test("hints shorten the interval, and each success lengthens it", () => {
  expect(daysAfter(3, 2)).toBeLessThan(daysAfter(3, 3));
  expect(daysAfter(3, 3)).toBeLessThan(daysAfter(3, 3, 3));
  expect(daysAfter(3, 3, 1)).toBeLessThan(daysAfter(3, 3));
});

test("solving it again on the same day does not put off tomorrow's try", () => {
  const failed: Attempt = { at: new Date(2025, 0, 1, 12).getTime(), rating: 1 };
  expect(dueAfter([failed, { at: failed.at + 60_000, rating: 3 }])).toBe(dueAfter([failed]));
});
