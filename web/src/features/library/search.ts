import type { Summary } from "../../data/library/schema";
import { dayOf } from "../../data/library/words";

const texts = new WeakMap<Summary, string>();

const SCORES = ["1-0", "0-1", "1/2-1/2"];

/** The games that have every word in a name, the event, the opening or the date, or as their result. */
export function search(games: Summary[], query: string): Summary[] {
  const words = folded(query)
    .replace(/(?<=\d) ?[–—−-] ?(?=\d)/g, "-")
    .split(/[\s,–]+/)
    .filter(Boolean);
  return games.filter((game) =>
    words.every((word) => endedSo(game, word) ?? textOf(game).includes(word)),
  );
}

/** Undefined for a word that names no result. */
function endedSo({ result, side }: Summary, word: string): boolean | undefined {
  if (SCORES.includes(word)) return result === word;
  if (/^draw[ns]?$/.test(word)) return result === "1/2-1/2";
  const won = /^(won|wins?)$/.test(word);
  if (!won && !/^(lost|loss(es)?)$/.test(word)) return undefined;
  return side !== null && result === ((side === "white") === won ? "1-0" : "0-1");
}

function textOf(game: Summary): string {
  let text = texts.get(game);
  if (text === undefined) {
    const { white, black, event, date, result, review } = game;
    const fields = [
      white,
      black,
      event,
      date,
      date.replaceAll(".", "-"),
      dayOf(game),
      result,
      review?.opening,
      review?.eco,
    ];
    texts.set(game, (text = folded(fields.join(" "))));
  }
  return text;
}

/** `reti` finds Réti, and a phone's curly apostrophe finds King's. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'‘’]/gu, "")
    .replaceAll("⁄", "/")
    .toLowerCase();
}
