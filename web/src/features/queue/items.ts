/** The queue of games to review. It lies in the library's database, so all tabs share it. */

import { announce } from "../../data/library/changes";
import { database, transact } from "../../data/library/database";
import type { QueueItem } from "../../data/library/schema";

export type Queued = Pick<QueueItem, "pgn" | "title">;

export type Outcome = Pick<QueueItem, "state" | "entry" | "error" | "seconds">;

const WAITING: Outcome = { state: "waiting", entry: null, error: null, seconds: null };

export async function readQueue(): Promise<{ items: QueueItem[]; paused: boolean }> {
  return { items: await (await database()).getAll("queue"), paused: await isPaused() };
}

async function isPaused(): Promise<boolean> {
  return (await (await database()).get("flags", "queue-paused")) === true;
}

/** The game whose turn it is; none while the queue is paused. */
export async function nextItem(): Promise<QueueItem | undefined> {
  if (await isPaused()) return undefined;
  return (await database()).getFromIndex("queue", "state", "waiting");
}

/** Joins a running queue, or replaces a finished one. */
export async function enqueue(games: Queued[], rulebook: string, names: string[]): Promise<void> {
  await transact(["queue", "flags"], async (transaction) => {
    const queue = transaction.objectStore("queue");
    if ((await queue.index("state").count("waiting")) === 0) await queue.clear();
    const items = games.map(({ pgn, title }) => ({ ...WAITING, pgn, title, rulebook, names }));
    await Promise.all(items.map((item) => queue.add(item as QueueItem))); // The store numbers them.
    await transaction.objectStore("flags").put(false, "queue-paused");
  });
  announce("queue");
}

export async function finishItem(item: QueueItem, outcome: Outcome): Promise<void> {
  await transact(["queue"], async (transaction) => {
    const queue = transaction.objectStore("queue");
    if ((await queue.get(item.seq))?.state !== "waiting") return;
    await queue.put({ ...item, ...outcome, pgn: outcome.state === "failed" ? item.pgn : "" });
  });
  announce("queue");
}

export async function retryFailed(): Promise<void> {
  await transact(["queue"], async (transaction) => {
    const queue = transaction.objectStore("queue");
    const failed = await queue.index("state").getAll("failed");
    await Promise.all(failed.map((item) => queue.put({ ...item, ...WAITING })));
  });
  announce("queue");
}

export async function setPaused(paused: boolean): Promise<void> {
  await (await database()).put("flags", paused, "queue-paused");
  announce("queue");
}

/** Finished reviews stay in the library. */
export async function clearQueue(): Promise<void> {
  await (await database()).clear("queue");
  announce("queue");
}
