import { expect, test, vi } from "vitest";

import type { Progress } from "../../data/analysis";
import { PACE_MS, paced } from "./paced";

test("a new stage is drawn at once, and of the rest only the latest, after a pause", () => {
  vi.useFakeTimers();
  const drawn: number[] = [];
  const report = paced(({ fraction }) => drawn.push(fraction));
  const at = (fraction: number, labels: number) =>
    report({ fraction, sketches: new Array(labels), provisional: null } as Progress);

  [0, 0.1, 0.2, 0.3].forEach(at);
  expect(drawn).toEqual([0, 0.1]);
  vi.advanceTimersByTime(PACE_MS);
  expect(drawn).toEqual([0, 0.1, 0.3]);
  at(0.4, 4);
  at(1, 5);
  vi.runAllTimers();
  expect(drawn).toEqual([0, 0.1, 0.3, 1]);
  vi.useRealTimers();
});
