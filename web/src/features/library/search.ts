import type { Summary } from "../../data/library/schema";
import { dayOf } from "../../data/library/words";

const texts = new WeakMap<Summary, string>();

/** The games that have every word in a name, the event, the opening, the date or the result. */
export function search(games: Summary[], query: string): Summary[] {
  const words = folded(query)
    .split(/[\s,–]+/)
    .filter(Boolean);
  return games.filter((game) => words.every((word) => textOf(game).includes(word)));
}

function textOf(game: Summary): string {
  let text = texts.get(game);
  if (text === undefined) {
    const { white, black, event, date, result, review } = game;
    const fields = [white, black, event, date, dayOf(game), result, review?.opening, review?.eco];
    texts.set(game, (text = folded(fields.join(" "))));
  }
  return text;
}

/** `reti` finds Réti, and a phone's curly apostrophe finds King's. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'‘’]/gu, "")
    .toLowerCase();
}
