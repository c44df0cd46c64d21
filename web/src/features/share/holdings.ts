import { rulebookOf } from "../../base/python/rulebooks";
import type { Share } from "./records";

/** What a link lets its reader see. */
export function holdings({
  names,
  comments,
  rulebook,
}: Pick<Share, "names" | "comments" | "rulebook">): string {
  const graded = rulebook ? `, graded by ${rulebookOf(rulebook)?.name ?? rulebook}` : "";
  const [named, commented] = [names, comments].map((held) => (held ? "with" : "without"));
  return `${named} the players' names and ${commented} comments${graded}`;
}
