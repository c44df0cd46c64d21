import type { Entry } from "../../base/python/types";

const SEARCHED = ["White", "Black", "Event", "Site", "Date", "Result", "ECO", "Opening"];

/** Finds the games that have every word of a query, whatever the case and the accents. */
export function searcher(games: Entry[]): (query: string) => Entry[] {
  let texts: string[] | undefined;
  return (query) => {
    const words = folded(query)
      .split(/[\s,]+/)
      .filter(Boolean);
    if (!words.length) return games;
    texts ??= games.map(({ tags }) => folded(SEARCHED.map((tag) => tags[tag] ?? "").join(" ")));
    return games.filter((_, index) => words.every((word) => texts?.[index]?.includes(word)));
  };
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
