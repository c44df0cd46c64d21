import { MediaQuery } from "svelte/reactivity";

import { settings } from "./settings";

const systemIsDark = new MediaQuery("(prefers-color-scheme: dark)");

/** Colours the page and the browser's own bars. Run it in an effect. */
export function applyTheme(): void {
  const system = systemIsDark.current ? "dark" : "light";
  document.documentElement.dataset["theme"] = settings.theme === "system" ? system : settings.theme;
  const paper = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}
