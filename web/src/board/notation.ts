import type { Color } from "../python/types";
import { colorName } from "./fen";

interface Numbered {
  number: number;
  color: Color;
  san: string;
}

const WORDS: Record<string, string> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
  x: "takes",
  "=": "promotes to",
  "+": "check",
  "#": "checkmate",
  "O-O": "castles short",
  "O-O-O": "castles long",
};

/** `10. Nxb5` or `10… cxb5`. */
export function numbered({ number, color, san }: Numbered): string {
  return `${String(number)}${color === "white" ? "." : "…"}\u00a0${san}`;
}

/** `Move 10, White, knight takes b5`: screen readers garble SAN. */
export function spoken({ number, color, san }: Numbered): string {
  const words = san.match(/O-O(?:-O)?|[a-h][1-8]|./g)?.map((part) => WORDS[part] ?? part) ?? [];
  return `Move ${String(number)}, ${colorName(color)}, ${words.join(" ")}`;
}
