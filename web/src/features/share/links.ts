import type { Game } from "../../base/python/types";

/** The id in a share's address. */
export function shareIdOf(url: URL): string | undefined {
  // Only the server's share page has a <base>. An app exported under /r/name/ has none.
  return document.querySelector("base") ? /\/r\/([^/]+)\/?$/.exec(url.pathname)?.[1] : undefined;
}

export function shareLink(id: string, ply?: number): string {
  return new URL(`r/${id}${ply === undefined ? "" : `?ply=${String(ply)}`}`, document.baseURI).href;
}

/** A fragment never reaches a server, so the game stays between the two devices. */
export function gameHash(text: string, ply?: number): string {
  return `#/link/${text}${ply === undefined ? "" : `/${String(ply)}`}`;
}

export function gameLink(text: string, ply?: number): string {
  return new URL(`./${gameHash(text, ply)}`, document.baseURI).href;
}

/** A link's ply, if the game has it. Punctuation after a link is not part of it. */
export function plyIn(game: Game, text: string | null | undefined): number | undefined {
  const ply = Number.parseInt(text ?? "", 10);
  return ply >= 0 && ply <= game.moves.length ? ply : undefined;
}
