import { HELD } from "./router.svelte";

/** Lets the Back button close something within a screen, by holding one entry of the history. */
export class BackStop {
  #wanted = false;
  #held = false;
  #returning = $state(false);
  readonly #onback: () => void;

  constructor(onback: () => void) {
    this.#onback = onback;
    addEventListener("popstate", this.#popped);
  }

  /** The history is on its way back, and whatever is written to it now will be lost. */
  get returning(): boolean {
    return this.#returning;
  }

  hold(): void {
    this.#wanted = true;
    this.#settle();
  }

  release(): void {
    this.#wanted = false;
    this.#settle();
  }

  dispose(): void {
    removeEventListener("popstate", this.#popped);
  }

  /** `history.back()` takes a moment, and an entry pushed meanwhile would be the one it drops. */
  #settle(): void {
    if (this.#returning || this.#wanted === this.#held) return;
    this.#held = this.#wanted;
    this.#returning = !this.#wanted;
    if (this.#wanted) history.pushState(HELD, "", location.href);
    else history.back();
  }

  readonly #popped = (): void => {
    if (this.#returning) {
      this.#returning = false;
      this.#settle();
    } else if (this.#held) {
      this.#held = this.#wanted = false;
      this.#onback();
    }
  };
}
