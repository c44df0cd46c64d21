import { SvelteMap } from "svelte/reactivity";
import { withGame, withReview, withSearches } from "./entry";
import type { StoredEntry } from "./schema";

interface Held {
  entry: StoredEntry;
  cause: string;
  /** Made when the disk could not even be read, so it lacks whatever is saved there. */
  blind: boolean;
}

/**
 * Entries that the disk refused, with the cause. They are read and exported like saved ones, and
 * written when there is room again.
 */
export const unsaved = new SvelteMap<string, Held>();

/** The entry as it is now, given what the disk has. */
export function currentEntry(id: string, saved: StoredEntry | undefined): StoredEntry | undefined {
  const held = unsaved.get(id);
  if (!held?.blind || !saved) return held?.entry ?? saved;
  const { game, review, spare, side, added } = held.entry;
  const merged = withGame(review ? withReview(saved, review) : saved, game);
  return { ...withSearches(merged, spare), side: side ?? saved.side, added };
}
