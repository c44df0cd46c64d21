import type { Route } from "../../base/routing/route";
import LeaksScreen from "./LeaksScreen.svelte";

export const routes: Route[] = [
  {
    path: "/leaks/:view?",
    title: "Leaks",
    screen: LeaksScreen,
    nav: { label: "Leaks", icon: "chart", order: 30 },
  },
];
