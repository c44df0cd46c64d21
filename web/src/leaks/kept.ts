/** The last report, kept so that it shows again while Python starts. It is always made anew too. */

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { LeakReport } from "../python/types";
import type { History } from "./history";

interface Schema extends DBSchema {
  reports: { key: "last"; value: { key: string; report: LeakReport } };
}

/** This file's address holds the build's hash, so no build is shown another's report. */
const keyOf = (history: History) => `${import.meta.url} ${history.key}`;

async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await openDB<Schema>("plyproof-reports", 1, {
    upgrade: (created) => created.createObjectStore("reports"),
  });
  return use(db).finally(() => db.close());
}

export async function keptReport(history: History): Promise<LeakReport | undefined> {
  const kept = await withDatabase((db) => db.get("reports", "last"));
  return kept?.key === keyOf(history) ? kept.report : undefined;
}

export async function keepReport(history: History, report: LeakReport): Promise<void> {
  await withDatabase((db) => db.put("reports", { key: keyOf(history), report }, "last"));
}
