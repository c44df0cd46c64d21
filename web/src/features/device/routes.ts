import type { Route } from "../../base/routing/route";
import DeviceScreen from "./DeviceScreen.svelte";

export const routes: Route[] = [
  {
    path: "/device",
    title: "Check this device",
    screen: DeviceScreen,
    nav: { label: "Check this device", icon: "device", order: 900, secondary: true },
  },
];
