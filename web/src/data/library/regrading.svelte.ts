/** Brings saved reviews up to their rulebook's current version, in the background. */

import { SvelteMap } from "svelte/reactivity";
import { reference } from "../../base/python";
import type { Review } from "../../base/python/types";
import { runReview } from "../analysis";
import { causeOf } from "./database";
import { withReview } from "./entry";
import type { Regrade, Summary } from "./schema";
import { changeEntry, getEntry, getSummary, summaries } from "./store";
import { summarize } from "./summary";
import { inOneTab, oneAtATime } from "./turns";

/** Why a regrade failed, by entry. The old review stays, and the next visit tries again. */
export const regradeFailures = new SvelteMap<string, string>();

export function isOutdated(rulebook: string, version: number): boolean {
  return reference.rulebooks.some((book) => book.id === rulebook && book.version > version);
}

function isDue({ id, review, refresh }: Summary): boolean {
  if (!review || regradeFailures.has(id)) return false;
  return refresh || isOutdated(review.rulebook, review.version);
}

/** Each screen that needs the library tells the user. */
function unreadable(error: unknown): [] {
  console.warn("The library cannot be read, so nothing is regraded.", error);
  return [];
}

export const regradeAll = oneAtATime(async () => {
  const due = (await summaries().catch(unreadable)).filter(isDue);
  if (due.length === 0) return;
  await inOneTab("regrade", async () => {
    for (const { id } of due) {
      await regrade(id).catch((error: unknown) => regradeFailures.set(id, causeOf(error)));
    }
  });
});

export async function regradeIfDue(ids: string[]): Promise<void> {
  const changed = await Promise.all(ids.map(getSummary)).catch(unreadable);
  if (changed.some((summary) => summary && isDue(summary))) regradeAll();
}

async function regrade(id: string): Promise<void> {
  const entry = await getEntry(id);
  if (!entry?.review || !isDue(summarize(entry))) return;
  const old = entry.review;
  const options = { background: true, known: entry.searches };
  const review = await runReview(entry.game, old.rulebook.id, options);
  await changeEntry(id, (now) => {
    // Meanwhile the user may have deleted the game, or switched its rulebook.
    if (now?.review?.report.digest !== old.report.digest) return undefined;
    const newer = review.rulebook.version !== old.rulebook.version;
    return {
      ...withReview(now, review),
      regrade: newer ? whatChanged(old, review) : now.regrade,
      refresh: JSON.stringify(now.game) !== JSON.stringify(entry.game),
    };
  });
}

function whatChanged(old: Review, review: Review): Regrade {
  return {
    rulebook: review.rulebook.id,
    from: old.rulebook.version,
    to: review.rulebook.version,
    labels: review.report.moves
      .map(({ ply, label }) => ({ ply, before: old.report.moves[ply - 1].label, after: label }))
      .filter(({ before, after }) => before !== after),
    white: old.report.white.accuracy,
    black: old.report.black.accuracy,
  };
}

export async function dismissRegrade(id: string): Promise<void> {
  await changeEntry(id, (entry) => entry && { ...entry, regrade: null });
}
