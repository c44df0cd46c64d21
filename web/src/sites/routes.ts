import type { Route } from "../shell/route";
import LinkScreen from "./LinkScreen.svelte";
import RecentScreen from "./RecentScreen.svelte";

export const routes: Route[] = [
  { path: "/recent/:site/:user", title: "Recent games", screen: RecentScreen },
  { path: "/link", title: "Find a game", screen: LinkScreen },
];
