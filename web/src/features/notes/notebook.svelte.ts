import { messageOf } from "../../base/messageOf";
import { call } from "../../base/python";
import type { Entered, Game, Note, Step, Writing } from "../../base/python/types";
import { latest } from "../../base/ui/latest.svelte";
import { toast } from "../../base/ui/toast.svelte";

/** The moves from the game's start to a position. */
export type Place = readonly string[];

const BLANK: Writing = { text: "", nags: [], arrows: [] };

/** A game's notes and variations. Make it while a component starts. */
export class Notebook {
  /** Whether the user is writing. */
  open = $state(false);
  /** The colour in which taps on the board draw: G, R, Y or B. */
  pen = $state<string>();
  /** The square where an arrow has been begun. */
  from = $state<string>();
  #earlier = $state.raw<Note[][]>([]);
  #turn = Promise.resolve();

  readonly #game: () => Game;
  readonly #save: ((notes: Note[]) => Promise<void>) | undefined;
  readonly #pages;

  /** Without `save`, the notes can only be read. */
  constructor(game: () => Game, save?: (notes: Note[]) => Promise<void>) {
    [this.#game, this.#save] = [game, save];
    const now = $derived(game());
    // A game without variations is drawn without Python.
    const needed = $derived(this.open || now.notes.some(({ pgn }) => pgn?.includes("(")));
    this.#pages = latest(async () => (needed ? call("read_notes", { game: now }) : undefined));
  }

  get writable(): boolean {
    return this.#save !== undefined;
  }

  get ready(): boolean {
    return this.#pages.value !== undefined;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  variationsAt(ply: number): readonly Entered[] {
    return this.#pages.value?.[ply]?.variations ?? [];
  }

  /** From the move in place of the game's, up to this one. */
  lineTo(ply: number, index: number): Step[] {
    const { step, parent } = this.variationsAt(ply)[index];
    return [...(parent === null ? [] : this.lineTo(ply, parent)), step];
  }

  isOnTheGame(place: Place): boolean {
    return place.every((uci, index) => uci === this.#game().moves[index]);
  }

  /** Undefined at a move that no variation has. */
  writingAt(place: Place): Writing | undefined {
    const { moves, notes } = this.#game();
    if (this.isOnTheGame(place)) {
      const {
        text = "",
        nags = [],
        arrows = [],
      } = notes.find(({ ply }) => ply === place.length) ?? {};
      return this.#pages.value?.[place.length]?.writing ?? { text, nags, arrows };
    }
    for (let ply = place.findIndex((uci, index) => uci !== moves[index]) + 1; ply > 0; ply--) {
      const wanted = place.slice(ply - 1).join();
      const isHere = (_: Entered, index: number) =>
        this.lineTo(ply, index)
          .map(({ uci }) => uci)
          .join() === wanted;
      const found = this.variationsAt(ply).find(isHere);
      if (found) return found.writing;
    }
    return undefined;
  }

  /** `change` sees the note as the changes before it left it. */
  write(place: Place, change: (now: Writing) => Partial<Writing>): void {
    this.#change(async (game) => {
      const now = (await call("note_at", { game, place: [...place] })) ?? BLANK;
      return call("write_note", { game, place: [...place], writing: { ...now, ...change(now) } });
    });
  }

  /** Draws an arrow such as `g1f3` or a circle such as `e4`, or takes it away. */
  draw(place: Place, squares: string): void {
    const drawn = `${this.pen ?? "G"}${squares}`;
    this.write(place, ({ arrows }) => {
      const others = arrows.filter((arrow) => arrow.slice(1) !== squares);
      return { arrows: arrows.includes(drawn) ? others : [...others, drawn] };
    });
  }

  tap(place: Place, square: string): void {
    const { from } = this;
    this.from = from ? undefined : square;
    if (from) this.draw(place, from === square ? square : from + square);
  }

  changeVariation(place: Place, change: "keep" | "promote" | "delete"): void {
    this.#change((game) => call("change_variation", { game, place: [...place], change }));
  }

  undo(): void {
    this.#inTurn(async () => {
      const notes = this.#earlier.at(-1);
      this.#earlier = this.#earlier.slice(0, -1);
      if (notes) await this.#save?.(notes);
    });
  }

  #change(make: (game: Game) => Promise<Note[]>): void {
    this.#inTurn(async () => {
      const game = this.#game();
      const notes = await make(game);
      if (JSON.stringify(notes) === JSON.stringify(game.notes)) return;
      this.#earlier = [...this.#earlier, game.notes];
      await this.#save?.(notes);
    });
  }

  #inTurn(job: () => Promise<void>): void {
    const complain = (error: unknown) => void toast(messageOf(error), { tone: "error" });
    this.#turn = this.#turn.then(job).catch(complain);
  }
}
