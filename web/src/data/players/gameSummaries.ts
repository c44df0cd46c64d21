/** Each review's small summary, made once by Python and kept, so that no report reads reviews. */

import { call } from "../../base/python";
import type { GameSummary } from "../../base/python/types";
import { getDerived, putDerived } from "../library/derived";
import { getEntry } from "../library/store";

const KIND = "leaks";

export async function storedSummaries(): Promise<Map<string, GameSummary>> {
  return getDerived<GameSummary>(KIND, await call("summary_version", {}));
}

/** Undefined if the entry is gone, or has no review. */
export async function makeSummary(id: string): Promise<GameSummary | undefined> {
  const review = (await getEntry(id))?.review;
  if (!review) return undefined;
  const summary = await call("summarize_review", { review });
  const source = { id, digest: review.report.digest };
  // A full disk costs only time: the summary is made again when it is next needed.
  await putDerived(KIND, await call("summary_version", {}), source, summary).catch(console.warn);
  return summary;
}
