import type { Profile } from "./links";

export function recentAddress({ site, user }: Profile): string {
  return `#/recent/${site}/${encodeURIComponent(user)}`;
}

/** The whole text stays in the address, so that a reload looks for the same game. */
export function linkAddress(text: string): string {
  return `#/link?${new URLSearchParams({ text }).toString()}`;
}
