import type { Game, Note } from "../../base/python/types";

/** A tag's value, or "" where PGN's `?` stands for unknown. */
export function tag(game: Pick<Game, "tags">, name: string): string {
  const value = (game.tags[name] ?? "").trim();
  return /^[?.*-]*$/.test(value) ? "" : value;
}

/** Names match whatever their case and spacing. `gameId` relies on this. */
export function nameKey(name: string): string {
  return name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

export function dateOf(game: Game): string {
  return tag(game, "UTCDate") || tag(game, "Date");
}

/**
 * The same moves by the same players on the same day are one entry, on every device, so that
 * imports merge and links carry over. Stored ids rely on this: it must never change.
 */
export function gameId(game: Game): string {
  const identity = JSON.stringify([
    game.fen,
    game.chess960,
    game.moves,
    nameKey(tag(game, "White")),
    nameKey(tag(game, "Black")),
    dateOf(game).replace(/\D/g, ""),
  ]);
  // FNV-1a, since a page served over plain HTTP has no `crypto.subtle`.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(identity)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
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
