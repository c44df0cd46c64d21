/** A cache of data worked out from reviews. A review's data goes when the review changes. */

import { database, plain, transact } from "./database";

/** The id of data that comes from many reviews. Deleting any game drops it. */
export const MANY = "*";

/** One kind's data by entry id. Data of another version counts as missing. */
export async function getDerived<T>(kind: string, version: number): Promise<Map<string, T>> {
  const rows = await (await database()).getAllFromIndex("derived", "kind", kind);
  return new Map(
    rows.filter((row) => row.version === version).map((row) => [row.id, row.data as T]),
  );
}

/** Stores nothing if the entry no longer holds the review with that digest. */
export async function putDerived(
  kind: string,
  version: number,
  source: { id: string; digest: string },
  data: unknown,
): Promise<void> {
  const { id, digest } = source;
  await transact(["summaries", "derived"], async (transaction) => {
    const summary = await transaction.objectStore("summaries").get(id);
    if (summary?.review?.digest !== digest) return;
    await transaction.objectStore("derived").put({ id, kind, version, data: plain(data) });
  });
}

export async function getDerivedOfMany<T>(kind: string): Promise<T | undefined> {
  return (await (await database()).get("derived", [MANY, kind]))?.data as T | undefined;
}

/** Stores nothing if one of the entries has been deleted meanwhile. */
export async function putDerivedOfMany(kind: string, ids: string[], data: unknown): Promise<void> {
  await transact(["summaries", "derived"], async (transaction) => {
    const present = new Set(await transaction.objectStore("summaries").getAllKeys());
    if (!ids.every((id) => present.has(id))) return;
    await transaction.objectStore("derived").put({ id: MANY, kind, version: 1, data });
  });
}
