import type { Game, Note } from "../../base/python/types";

/** A tag's value, or "" where PGN's `?` stands for unknown. */
export function tag(game: Pick<Game, "tags">, name: string): string {
  const value = (game.tags[name] ?? "").trim();
  return /^[?.*-]*$/.test(value) ? "" : value;
}

export function dateOf(game: Game): string {
  return tag(game, "UTCDate") || tag(game, "Date");
}

/** A later copy of a game wins, but a bare one takes away no tags, clocks or comments. */
export function mergeGames(old: Game, copy: Game): Game {
  const filled = Object.entries(copy).filter(([, value]) => !isEmpty(value));
  const tags = Object.entries(copy.tags).filter(([name]) => tag(copy, name) || !tag(old, name));
  return {
    ...copy,
    ...old,
    ...Object.fromEntries(filled),
    tags: { ...old.tags, ...Object.fromEntries(tags) },
    ...(old.notes.some(isWritten) && !copy.notes.some(isWritten) && { notes: old.notes }),
  };
}

/** A site's export has a note on every move, though it may hold only a command such as `[%eval]`. */
function isWritten({ text, nags, arrows, pgn }: Note): boolean {
  return Boolean(text || nags?.length || arrows?.length || pgn?.includes("("));
}

function isEmpty(value: unknown): boolean {
  if (value === null || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}
