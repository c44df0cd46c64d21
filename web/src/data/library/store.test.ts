import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";
import type { Game, Note, Result, Review } from "../../base/python/types";
import { newEntry } from "./entry";
import { summarize } from "./summary";
import { dayOf } from "./words";

const GAME: Game = {
  fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  chess960: false,
  moves: ["e2e4"],
  tags: { White: "Ann", Black: "Bob", Date: "2025.01.02" },
  clocks: [],
  elapsed: [],
  notes: [],
};

const id = "the-game";
const search = (nodes: number) => ({ fen: GAME.fen, moves: [], nodes }) as unknown as Result;

function reviewBy(id: string, evidence: Result[], engine = "one"): Review {
  const report = { digest: id, moves: [], white: { accuracy: 90 }, black: { accuracy: null } };
  const review = { game: GAME, rulebook: { id, version: 1 }, engine: { id: engine }, evidence };
  return { ...review, report } as unknown as Review;
}

/** The modules afresh on the same disk, as after a reload. */
async function start() {
  vi.resetModules();
  return {
    ...(await import("./store")),
    ...(await import("./derived")),
    ...(await import("./migrations")),
  };
}

vi.setConfig({ testTimeout: 60_000 }); // The first test compiles the modules.

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

test.each([
  ["2025.03.09", "9 Mar 2025"],
  ["1858.??.??", "1858"],
  ["2024.00.00", ""],
  ["2024.13.01", ""],
])("the date %s is shown as '%s'", (Date, shown) => {
  expect(dayOf(summarize(newEntry(id, { ...GAME, tags: { Date } })))).toBe(shown);
});

test("switching rulebooks keeps each search once, but none of another engine", async () => {
  const { addGame, saveReview, getEntry } = await start();
  await addGame(id, GAME);
  await saveReview(id, reviewBy("a", [search(1), search(2)]));
  await saveReview(id, reviewBy("b", [search(1), search(3)]));
  expect((await getEntry(id))?.searches.map(({ nodes }) => nodes)).toEqual([1, 3, 2]);
  await saveReview(id, reviewBy("c", [search(4)], "another"));
  expect((await getEntry(id))?.searches).toEqual([search(4)]);
});

test("a bare copy of a game takes nothing away, and a richer one asks for a new report", async () => {
  const { addGame, saveReview, getEntry } = await start();
  await addGame(id, GAME, { side: "black" });
  await saveReview(id, reviewBy("a", []));
  await addGame(id, GAME);
  expect(await getEntry(id)).toMatchObject({ side: "black", refresh: false });
  await addGame(id, { ...GAME, clocks: [100], tags: { ...GAME.tags, Event: "Club" } });
  await addGame(id, { ...GAME, tags: { ...GAME.tags, Event: "?" } });
  const game = { clocks: [100], tags: { Event: "Club" } };
  expect(await getEntry(id)).toMatchObject({ game, refresh: true, review: { game: GAME } });
});

test("a copy with only a site's commands takes no comment or variation away", async () => {
  const { addGame, getEntry } = await start();
  const notesAfter = async (note: Note) =>
    (await addGame(id, { ...GAME, notes: [note] }).then(() => getEntry(id)))?.game.notes;
  const evaluated = { ply: 1, pgn: "{[%eval 0.18]}" };
  expect(await notesAfter(evaluated)).toEqual([evaluated]);
  const mine = { ply: 1, text: "Mine", pgn: "{Mine}" };
  expect(await notesAfter(mine)).toEqual([mine]);
  expect(await notesAfter(evaluated)).toEqual([mine]);
  const both = [{ ply: 1, text: "Mine Yours", nags: [1], pgn: "{Mine} {Yours} (1. d4)" }];
  const yours = { ply: 1, text: "Yours", nags: [1], pgn: "{Yours} (1. d4)" };
  expect(await notesAfter(yours)).toEqual(both);
  expect(await notesAfter(yours)).toEqual(both);
});

test("a review from elsewhere adds to a reviewed copy, and overwrites nothing", async () => {
  const { addReview, getEntry } = await start();
  await addReview(id, reviewBy("a", []));
  const [notes, tags] = [[{ ply: 1, text: "Good" }], { Event: "Club", Date: "2025-01-02" }];
  const game = { ...GAME, clocks: [100], notes, tags };
  await addReview(id, { ...reviewBy("b", []), game });
  expect(await getEntry(id)).toMatchObject({
    game: { clocks: [100], notes, tags: { ...GAME.tags, Event: "Club" } },
    review: { report: { digest: "a" } },
    refresh: true,
  });
});

test("a copy that needs no review still brings its clocks and a side", async () => {
  const { addReview, enrichGame, getEntry } = await start();
  await addReview(id, reviewBy("a", []));
  const added = (await getEntry(id))?.added;
  await enrichGame(id, { ...GAME, clocks: [100] }, "black");
  await enrichGame(id, GAME, "white");
  const enriched = { game: { clocks: [100] }, side: "black", refresh: true, added };
  expect(await getEntry(id)).toMatchObject(enriched);
});

test("a guessed side fills a gap, but never replaces a stored one", async () => {
  const { addGame, getEntry } = await start();
  const sideAfter = async (options: Parameters<typeof addGame>[2]) =>
    (await addGame(id, GAME, options).then(() => getEntry(id)))?.side;
  expect(await sideAfter({ guess: "black" })).toBe("black");
  expect(await sideAfter({ side: "white", guess: "black" })).toBe("white");
  expect(await sideAfter({ guess: "black" })).toBe("white");
});

test("a game opened while the disk cannot be read keeps its saved review", async () => {
  const { addGame, saveReview, saveUnsaved } = await start();
  await addGame(id, GAME, { side: "black" });
  await saveReview(id, reviewBy("a", [search(1)]));
  const broken = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new Error("The connection is lost.");
  });
  await addGame(id, { ...GAME, clocks: [100] });
  await addGame(id, GAME);
  broken.mockRestore();
  await saveUnsaved();
  const kept = { side: "black", searches: [search(1)], review: { report: { digest: "a" } } };
  expect(await (await start()).getEntry(id)).toMatchObject({ ...kept, game: { clocks: [100] } });
});

test("changes made at the same time both last", async () => {
  const [one, other] = [await start(), await start()];
  await one.addGame(id, GAME);
  await Promise.all([one.saveReview(id, reviewBy("a", [])), other.setSide(id, "white")]);
  expect(await one.summaries()).toMatchObject([{ side: "white", review: { digest: "a" } }]);
});

test("derived data lasts exactly as long as its review", async () => {
  const { addReview, saveReview, setSide, getDerived, putDerived } = await start();
  await addReview(id, reviewBy("a", []));
  await putDerived("leaks", 1, { id, digest: "a" }, 7);
  await setSide(id, "white");
  expect([...(await getDerived("leaks", 1))]).toEqual([[id, 7]]);
  expect((await getDerived("leaks", 2)).size).toBe(0);
  await saveReview(id, reviewBy("b", []));
  await putDerived("leaks", 1, { id, digest: "a" }, 7);
  expect((await getDerived("leaks", 1)).size).toBe(0);
});

test("data from many reviews is not stored once one of them is gone", async () => {
  const { addReview, getDerivedOfMany, putDerivedOfMany } = await start();
  await addReview(id, reviewBy("a", []));
  await putDerivedOfMany("report", [id], 1);
  await putDerivedOfMany("report", [id, "deleted"], 2);
  expect(await getDerivedOfMany("report")).toBe(1);
});

test("a migration that fails leaves the library whole, and a later one runs once", async () => {
  await (await start()).addGame(id, GAME);
  const broken = await start();
  broken.MIGRATIONS.push(async (_, upgrade) => {
    await upgrade.objectStore("entries").clear();
    throw new Error("a faulty step");
  });
  await expect(broken.getEntry(id)).rejects.toThrow("a faulty step");

  const step = vi.fn();
  for (let visit = 0; visit < 2; visit++) {
    const mended = await start();
    mended.MIGRATIONS.push(step);
    expect((await mended.getEntry(id))?.game).toEqual(GAME);
  }
  expect(step).toHaveBeenCalledOnce();
});
