/** The names under which this device's owner plays. */

import { remembered } from "../../base/settings/remembered.svelte";
import { isSite, type Site } from "./site";

export const usernames = {
  lichess: remembered("username.lichess", ""),
  chesscom: remembered("username.chesscom", ""),
};

export const lastSite = remembered<Site>("site", "chesscom", isSite);

export function ownNames(): string[] {
  return [usernames.lichess.value, usernames.chesscom.value].filter(Boolean);
}

/** Only the first name is taken for the owner's: later ones may be opponents'. */
export function rememberFirstUser(site: Site, user: string): void {
  if (!usernames[site].value) rememberUser(site, user);
}

export function rememberUser(site: Site, user: string): void {
  usernames[site].value = user;
  lastSite.value = site;
}
