import { reference } from "../python";
import { remembered } from "./remembered.svelte";

export type Theme = "system" | "light" | "dark";

const theme = remembered<Theme>("theme", "system", (name) => name === "light" || name === "dark");
const rulebook = remembered("rulebook", reference.default, (id) =>
  reference.rulebooks.some((book) => book.id === id),
);
const guided = remembered("guided", true);
const sound = remembered("sound", true);

export const BOARDS = ["slate", "wood", "green", "blue"];
export const PIECES = ["classic", "geometric", "letters"];
const board = remembered("board", BOARDS[0], (id) => BOARDS.some((known) => known === id));
const pieces = remembered("pieces", PIECES[0], (id) => PIECES.some((known) => known === id));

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
  get sound(): boolean {
    return sound.value;
  },
  set sound(chosen) {
    sound.value = chosen;
  },
  get board(): string {
    return board.value;
  },
  set board(chosen) {
    board.value = chosen;
  },
  get pieces(): string {
    return pieces.value;
  },
  set pieces(chosen) {
    pieces.value = chosen;
  },
};
