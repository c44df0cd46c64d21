import { reference } from "../python";
import { remembered } from "./remembered.svelte";

export type Theme = "system" | "light" | "dark";

const theme = remembered<Theme>("theme", "system", (name) => name === "light" || name === "dark");
const rulebook = remembered("rulebook", reference.default, (id) =>
  reference.rulebooks.some((book) => book.id === id),
);
const guided = remembered("guided", true);

/** Reactive, and remembered on this device. */
export const settings = {
  get theme(): Theme {
    return theme.value;
  },
  set theme(name) {
    theme.value = name;
  },
  /** The id of the rulebook that grades new games. */
  get rulebook(): string {
    return rulebook.value;
  },
  set rulebook(id) {
    rulebook.value = id;
  },
  /** Whether a review opens with the guide, once the player's side is known. */
  get guided(): boolean {
    return guided.value;
  },
  set guided(on) {
    guided.value = on;
  },
};
