import type { Profile } from "./links";

export function recentAddress({ site, user }: Profile): string {
  return `#/recent/${site}/${encodeURIComponent(user)}`;
}

/** The whole text stays in the address, so that a reload looks for the same game. */
export function findAddress(text: string): string {
  return `#/find?${new URLSearchParams({ text }).toString()}`;
}
