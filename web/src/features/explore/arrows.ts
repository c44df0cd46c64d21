import type { Arrow } from "../../base/board/marks";
import type { Move, Thought } from "../../base/python/types";

/** The move that should have been played, unless the played one needs no second opinion. */
export function betterMove(move: Partial<Move> | undefined): Arrow[] {
  const uci = move?.best?.uci[0];
  const settled = move?.kind === "book" || move?.kind === "best" || uci === move?.uci;
  return uci && !settled ? [{ uci, tone: "best" }] : [];
}

export function engineMoves({ lines }: Thought): Arrow[] {
  return lines.map((line, rank) => ({ uci: line.uci[0], tone: rank ? "faint" : "hint" }));
}
