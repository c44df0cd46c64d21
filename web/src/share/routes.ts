import type { Route } from "../shell/route";
import LinkScreen from "./LinkScreen.svelte";
import { shareIdOf } from "./links";
import SharedScreen from "./SharedScreen.svelte";
import SharesScreen from "./SharesScreen.svelte";

export const routes: Route[] = [
  {
    claim(url) {
      const id = shareIdOf(url);
      return id ? { id } : null;
    },
    title: "Shared review",
    screen: SharedScreen,
    immersive: true,
  },
  { path: "/link/:game/:ply?", title: "Shared game", screen: LinkScreen, immersive: true },
  {
    path: "/shares",
    title: "Your shared links",
    screen: SharesScreen,
    nav: { label: "Your shared links", icon: "link", order: 60, secondary: true },
  },
];
