import { expect, test } from "vitest";

import { LABEL_SHAPES } from "./labelShapes";

test("no two kinds of label share a silhouette", () => {
  const outlines = Object.values(LABEL_SHAPES).map(({ outline }) => outline);
  expect(new Set(outlines).size).toBe(outlines.length);
});
