import type { Route } from "../shell/route";
import ScoresheetScreen from "./ScoresheetScreen.svelte";

export const routes: Route[] = [
  { path: "/scoresheet", title: "Scoresheet", screen: ScoresheetScreen },
];
