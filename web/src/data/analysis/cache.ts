// Results of this device's own searches. A search is a pure function, so none goes stale.
// Evidence from files and shares never enters: it could change the grades of other games.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { activity } from "../../base/engine/startup.svelte";
import { messageOf } from "../../base/messageOf";
import { engine } from "../../base/python/generated/runtime.json";
import type { Stored } from "../../base/python/types";

interface Schema extends DBSchema {
  results: { key: [engine: string, search: string]; value: string };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>("plyproof-searches", 1, {
    upgrade: (database) => void database.createObjectStore("results"),
    blocking: close,
    terminated: close,
  }));
}

function close(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

/** A cache that fails costs time and changes no grade, so the review goes on. */
function report(error: unknown): void {
  activity.cacheError = messageOf(error);
  console.warn(`The search cache cannot be used: ${activity.cacheError}`);
  close();
}

/** For each key, the result as JSON if there is one. */
export async function readCache(keys: readonly string[]): Promise<(string | undefined)[]> {
  try {
    const { store, done } = (await open()).transaction("results");
    const reads = Promise.all(keys.map((key) => store.get([engine.id, key])));
    return (await Promise.all([reads, done]))[0];
  } catch (error) {
    report(error);
    return [];
  }
}

export async function writeCache(results: readonly Stored[]): Promise<void> {
  if (!results.length) return;
  try {
    const database = await open();
    const { store, done } = database.transaction("results", "readwrite", { durability: "relaxed" });
    await Promise.all([...results.map(({ key, json }) => store.put(json, [engine.id, key])), done]);
    activity.cacheError = null;
  } catch (error) {
    report(error);
  }
}

export async function clearSearchCache(): Promise<void> {
  await (await open()).clear("results");
}

/** Forgets every search that starts from one of these positions. A key begins with its FEN. */
export async function forgetPositions(fens: Iterable<string>): Promise<void> {
  const { store, done } = (await open()).transaction("results", "readwrite");
  const from = (fen: string) => IDBKeyRange.bound([engine.id, `${fen}|`], [engine.id, `${fen}}`]);
  await Promise.all([...[...fens].map((fen) => store.delete(from(fen))), done]);
}
