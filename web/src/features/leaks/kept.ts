/** The last report, kept so that it shows again while Python starts. It is always made anew too. */

import type { LeakReport } from "../../base/python/types";
import { getDerivedOfMany, putDerivedOfMany } from "../../data/library/derived";
import type { History } from "./history";

const KIND = "leak-report";

/** This file's address holds the build's hash, so no build is shown another's report. */
const keyOf = (history: History) => `${import.meta.url} ${history.key}`;

export async function keptReport(history: History): Promise<LeakReport | undefined> {
  const kept = await getDerivedOfMany<{ key: string; report: LeakReport }>(KIND);
  return kept?.key === keyOf(history) ? kept.report : undefined;
}

export async function keepReport(history: History, report: LeakReport): Promise<void> {
  const ids = history.entries.map(({ id }) => id);
  await putDerivedOfMany(KIND, ids, { key: keyOf(history), report });
}
