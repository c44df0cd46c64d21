/** What the text in the box asks for. Whether it is a legal game is for Python to say. */

import { findAddress, recentAddress } from "../../data/sites/addresses";
import { gameLinkIn, profileIn, usernameIn, whyNoGameAt } from "../../data/sites/links";

export type Intent =
  | { kind: "nothing" | "games" }
  | { kind: "username"; user: string }
  | { kind: "address"; address: string }
  | { kind: "useless"; why: string };

/** Tags and move lists often hold links, which must not outrank the moves that were pasted. */
const WRITTEN_GAME = /\[\w+ +\W|(^|\s)2\. ?\S{2,7}\s+\S+\s+3\.|(^|\s)1\. ?\w\w?\d\s|(\w+\/){7}\w+/;
const LONGEST_LINK_TEXT = 2000;

export function intentOf(text: string): Intent {
  if (!text.trim()) return { kind: "nothing" };
  const own = ownLinkIn(text);
  if (own) return { kind: "address", address: own };
  if (text.length > LONGEST_LINK_TEXT || WRITTEN_GAME.test(text)) return { kind: "games" };
  const user = usernameIn(text);
  // Lichess has names of two characters, but `e4` is a move. `@e4` is the player.
  if (user && text.trim().length > 2) return { kind: "username", user };
  if (gameLinkIn(text)) return { kind: "address", address: findAddress(text.trim()) };
  const profile = profileIn(text);
  if (profile) return { kind: "address", address: recentAddress(profile) };
  const why = whyNoGameAt(text);
  return why ? { kind: "useless", why } : { kind: "games" };
}

/** A link that carries its game opens in any copy of the app, and a share only on its server. */
function ownLinkIn(text: string): string | undefined {
  if (WRITTEN_GAME.test(text)) return undefined;
  const carried = /\/(#\/(?:link|homework)\/[\w-]+(?:\/\d+)?)/.exec(text)?.[1];
  return carried ?? /https?:\/\/\S+\/r\/[\w-]{22}(?![\w-])(?:\?ply=\d+)?/.exec(text)?.[0];
}

/** What another app shared with the installed one. Taking it clears it from the address. */
export function takeShared(): string | undefined {
  const url = new URL(location.href);
  const parts = ["title", "text", "url"].map((name) => {
    const part = url.searchParams.get(name);
    url.searchParams.delete(name);
    return part?.trim() ?? "";
  });
  if (!parts.some(Boolean)) return undefined;
  history.replaceState(history.state, "", url);
  const [title = "", text = "", link = ""] = parts;
  if (intentOf(text).kind === "games" && WRITTEN_GAME.test(text)) return text;
  return [title, text, text.includes(link) ? "" : link].filter(Boolean).join("\n");
}
