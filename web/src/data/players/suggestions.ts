import { nameKey } from "./players";

export interface Suggestion {
  name: string;
  games: number;
}

/** The names that play in most of the games, leaving out those that are taken. */
export function commonNames(
  games: { white: string; black: string }[],
  taken: string[] = [],
): Suggestion[] {
  const skipped = new Set(["", "?", ...taken.map(nameKey)]);
  const found = new Map<string, Suggestion>();
  for (const name of games.flatMap(({ white, black }) => [white, black])) {
    const key = nameKey(name);
    if (skipped.has(key)) continue;
    const seen = found.get(key) ?? { name, games: 0 };
    found.set(key, { ...seen, games: seen.games + 1 });
  }
  return [...found.values()].sort((a, b) => b.games - a.games);
}
