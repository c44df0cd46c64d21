import { expect, test, vi } from "vitest";
import { download } from "./download";

test.each([
  ["गुकेश-丁立人.pgn", "गुकेश-丁立人.pgn"],
  ["../Ann: Bob?.pgn", "_Ann_ Bob_.pgn"],
])("the file %s is saved as %s", (name, saved) => {
  const link = { download: "", click: vi.fn() };
  vi.stubGlobal("document", { createElement: () => link });
  download(name, "");
  expect(link.download).toBe(saved);
});
