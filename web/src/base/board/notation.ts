import type { Color } from "../python/types";
import { colorName, turnOf } from "./fen";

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

/** `10.Nxb5` or `10...cxb5`, as the explanations write it. */
export function numbered({ number, color, san }: Numbered): string {
  return `${String(number)}${color === "white" ? "." : "..."}${san}`;
}

/** `Move 10, White, knight takes b5`: screen readers garble SAN. */
export function spoken({ number, color, san }: Numbered): string {
  const words = san.match(/O-O(?:-O)?|[a-h][1-8]|./g)?.map((part) => WORDS[part] ?? part) ?? [];
  return `Move ${String(number)}, ${colorName(color)}, ${words.join(" ")}`;
}

/** A line as it is printed: `9...b5`, `10.Nxb5`, `cxb5`. */
export function numberLine(fen: string, line: readonly string[]): string[] {
  const first = 2 * Number(fen.split(" ")[5]) + (turnOf(fen) === "black" ? 1 : 0);
  return line.map((san, index) => {
    const color = (first + index) % 2 ? "black" : "white";
    const number = Math.floor((first + index) / 2);
    return color === "black" && index > 0 ? san : numbered({ number, color, san });
  });
}

/** The squares that a move's piece left and reached. In Chess960, castling's UCI names the rook's. */
export function trailOf({ uci, san }: { uci?: string; san?: string } = {}): string | undefined {
  if (!uci || !san?.startsWith("O-O")) return uci;
  return `${uci.slice(0, 2)}${san.startsWith("O-O-O") ? "c" : "g"}${uci.charAt(1)}`;
}
