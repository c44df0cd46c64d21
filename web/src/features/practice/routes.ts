import type { Route } from "../../base/routing/route";
import DrillScreen from "./DrillScreen.svelte";
import PracticeScreen from "./PracticeScreen.svelte";

export const routes: Route[] = [
  {
    path: "/practice",
    title: "Practice",
    screen: PracticeScreen,
    nav: { label: "Practice", icon: "target", order: 40 },
  },
  { path: "/practice/drill", title: "Practice", screen: DrillScreen, immersive: true },
];
