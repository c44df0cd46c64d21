import type { Route } from "../shell/route";
import QueueScreen from "./QueueScreen.svelte";

export const routes: Route[] = [
  { path: "/queue", title: "Review many games", screen: QueueScreen },
];
