import { reference } from "../python";
import { remembered } from "./remembered.svelte";

export type Theme = "system" | "light" | "dark";

const theme = remembered<Theme>("theme", "system", (name) => name === "light" || name === "dark");
const rulebook = remembered("rulebook", reference.default, (id) =>
  reference.rulebooks.some((book) => book.id === id),
);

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
};
