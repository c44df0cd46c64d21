import type { Route } from "../../base/routing/route";
import FindScreen from "./FindScreen.svelte";
import RecentScreen from "./RecentScreen.svelte";

export const routes: Route[] = [
  { path: "/recent/:site/:user", title: "Recent games", screen: RecentScreen },
  { path: "/find", title: "Find a game", screen: FindScreen },
];
