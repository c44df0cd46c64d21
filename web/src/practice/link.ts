/** Addresses of the practice screen. */

export interface Spot {
  entry: string;
  ply: number;
}

/** A drill of the given moves, in that order. */
export function drillHref(spots: Spot[], title: string): string {
  const at = spots.map(({ entry, ply }) => `${entry}.${String(ply)}`).join("_");
  return `#/practice?${new URLSearchParams({ title, at }).toString()}`;
}

export function spotsOf(at: string): Spot[] {
  return [...at.matchAll(/([0-9a-f]+)\.(\d+)/g)].map(([, entry = "", ply]) => ({
    entry,
    ply: Number(ply),
  }));
}
