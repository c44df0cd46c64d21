import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import type { Game } from "../../base/python/types";
import { addAttempts, allCards } from "./cards";
import { addGame } from "./store";

vi.setConfig({ testTimeout: 60_000 });

test("a try at a game that another tab has deleted leaves no card behind", async () => {
  const entry = "kept";
  await addGame(entry, {
    fen: "",
    moves: [],
    tags: {},
    clocks: [],
    elapsed: [],
    notes: [],
  } as unknown as Game);
  const tries = [{ at: Date.now(), rating: 1 } as const];
  await addAttempts({ entry, ply: 1 }, tries);
  await expect(addAttempts({ entry: "deleted", ply: 1 }, tries)).rejects.toThrow("no longer");
  expect(await allCards()).toMatchObject([{ entry, ply: 1 }]);
});
