import type { Route } from "../../base/routing/route";
import ExploreScreen from "./ExploreScreen.svelte";

export const routes: Route[] = [
  {
    path: "/explore",
    title: "Explore",
    screen: ExploreScreen,
    nav: { label: "Explore on a free board", icon: "board", order: 1, secondary: true },
    immersive: true,
  },
];
