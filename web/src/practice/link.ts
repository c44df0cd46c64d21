/** Addresses of drills. */

export interface Spot {
  entry: string;
  ply: number;
}

export const DUE_HREF = "#/practice/drill?due";
export const NEW_HREF = "#/practice/drill?new";

export function retryHref(entry: string): string {
  return `#/practice/drill?game=${entry}`;
}

/** A drill of the given moves, in that order. */
export function drillHref(spots: Spot[], title: string): string {
  const at = spots.map(({ entry, ply }) => `${entry}.${ply}`).join("_");
  return `#/practice/drill?${new URLSearchParams({ title, at })}`;
}

export function spotsOf(at: string): Spot[] {
  const found = at.matchAll(/([0-9a-f]+)\.(\d+)/g);
  return [...found].map(([, entry, ply]) => ({ entry, ply: Number(ply) }));
}
