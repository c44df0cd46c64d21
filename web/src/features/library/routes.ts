import type { Route } from "../../base/routing/route";
import LibraryScreen from "./LibraryScreen.svelte";

export const routes: Route[] = [
  {
    path: "/library",
    title: "Library",
    screen: LibraryScreen,
    nav: { label: "Library", icon: "library", order: 20 },
  },
];
