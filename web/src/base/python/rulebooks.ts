import { reference } from ".";
import type { RulebookReference } from "./types";

/** A stored review may name a rulebook or a label that this version of the app does not have. */
export function rulebookOf(id: string): RulebookReference | undefined {
  return reference.rulebooks.find((book) => book.id === id);
}

export function labelName(label: string): string {
  const known = reference.rulebooks.flatMap((book) => book.labels).find(({ id }) => id === label);
  return known?.name ?? label;
}

/** Character first: few players know the rulebooks by name. */
export function describeRulebook(id: string): string {
  const book = rulebookOf(id);
  return book ? `${book.character} (${book.name})` : id;
}
