import type { Route } from "../../base/routing/route";
import SettingsScreen from "./SettingsScreen.svelte";

export const routes: Route[] = [
  {
    path: "/settings",
    title: "Settings",
    screen: SettingsScreen,
    nav: { label: "Settings", icon: "settings", order: 1000 },
  },
];
