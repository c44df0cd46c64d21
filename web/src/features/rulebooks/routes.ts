import type { Route } from "../../base/routing/route";
import ChangesScreen from "./ChangesScreen.svelte";
import MethodScreen from "./MethodScreen.svelte";
import RulebooksScreen from "./RulebooksScreen.svelte";

export const routes: Route[] = [
  {
    path: "/rulebooks/:id?",
    title: "Rulebooks",
    screen: RulebooksScreen,
    nav: { label: "Read the rulebooks", icon: "book", order: 10, secondary: true },
  },
  {
    path: "/method",
    title: "Method",
    screen: MethodScreen,
    nav: { label: "How grading works", icon: "question", order: 11, secondary: true },
  },
  {
    path: "/changes",
    title: "What’s new",
    screen: ChangesScreen,
    nav: { label: "What’s new", icon: "flag", order: 12, secondary: true },
  },
];
