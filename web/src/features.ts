/** Finds what the feature folders add to the shell, so that no table lists them. */

import { matchRoute, resolve, type NavEntry, type Route } from "./base/routing/route";

// A saved review is drawn before Python and the engines take the cores. A screen that needs
// them sooner starts them itself.
const HEAD_START_MS = 300;

const routeLists = import.meta.glob<Route[]>("./features/*/routes.ts", { eager: true, import: "routes" });
const boots = import.meta.glob<() => unknown>("./*/*/boot.ts", { eager: true, import: "default" });

export const routes: readonly Route[] = Object.values(routeLists).flat();

export function navRoutes(): (Route & { nav: NavEntry })[] {
  return routes
    .filter((route): route is Route & { nav: NavEntry } => route.nav !== undefined)
    .sort((a, b) => a.nav.order - b.nav.order);
}

/** Runs each `boot.ts` in a task of its own, so that one failure stops no other. */
export function bootFeatures(): void {
  const opensBoard = matchRoute(routes, resolve(location.href))?.route.immersive;
  for (const boot of Object.values(boots)) setTimeout(boot, opensBoard ? HEAD_START_MS : 0);
}
