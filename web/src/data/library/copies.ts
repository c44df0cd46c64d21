import type { Game, Note } from "../../base/python/types";

/** A tag's value, or "" where PGN's `?` stands for unknown. */
export function tag(game: Pick<Game, "tags">, name: string): string {
  const value = (game.tags[name] ?? "").trim();
  return /^[?.*-]*$/.test(value) ? "" : value;
}

export function dateOf(game: Game): string {
  return tag(game, "UTCDate") || tag(game, "Date");
}

/** The one rule for two copies of a game: the later one adds, and takes nothing away. */
export function mergeGames(held: Game, copy: Game): Game {
  const added = Object.entries(copy.tags).filter(
    ([name]) => !tag(held, name) && (tag(copy, name) || !(name in held.tags)),
  );
  const notes = new Map(held.notes.map((note) => [note.ply, note]));
  for (const note of copy.notes) notes.set(note.ply, mergeNotes(notes.get(note.ply), note));
  return {
    ...held,
    tags: { ...held.tags, ...Object.fromEntries(added) },
    clocks: mergeTimes(held.clocks, copy.clocks),
    elapsed: mergeTimes(held.elapsed, copy.elapsed),
    notes: [...notes.values()].sort((a, b) => a.ply - b.ply),
  };
}

/** The tags in which a copy contradicts the held game, whose values stay. */
export function overruled(held: Game, copy: Game): string[] {
  const value = (game: Game, name: string) => tag(game, name).toLowerCase();
  return Object.keys(copy.tags).filter(
    (name) => value(held, name) && value(copy, name) && value(held, name) !== value(copy, name),
  );
}

function mergeTimes(held: Game["clocks"], copy: Game["clocks"]): Game["clocks"] {
  return held.length ? held.map((time, index) => time ?? copy[index] ?? null) : copy;
}

function mergeNotes(held: Note | undefined, copy: Note): Note {
  if (!held || (isWritten(copy) && !isWritten(held))) return copy;
  if (!isWritten(copy)) return held;
  const both = (one = "", other = "") =>
    one.includes(other) ? one : other.includes(one) ? other : `${one} ${other}`;
  const parts = {
    text: both(held.text, copy.text),
    nags: [...new Set([...(held.nags ?? []), ...(copy.nags ?? [])])],
    arrows: [...new Set([...(held.arrows ?? []), ...(copy.arrows ?? [])])],
    pgn: both(held.pgn, copy.pgn),
  };
  return {
    ply: held.ply,
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => part.length)),
  };
}

/** A site's export has a note on every move, though it may hold only a command such as `[%eval]`. */
export function isWritten({ text, nags, arrows, pgn }: Note): boolean {
  return Boolean(text || nags?.length || arrows?.length || pgn?.includes("("));
}
