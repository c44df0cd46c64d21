import type { Try } from "../../base/python/types";
import { addAttempts } from "../../data/library/cards";
import { causeOf } from "../../data/library/database";
import { getEntry, type Entry } from "../../data/library/store";
import { exerciseAt } from "./asking";
import type { Spot } from "./link";
import { ratingOf, Round } from "./round.svelte";
import { spotsOfDrill } from "./sources";
import { markUnconfirmed } from "./unconfirmed";

/** A run through some positions. Those that a deep search does not confirm are left out. */
export class Drill {
  round = $state.raw<Round>();
  /** The game of the present round. */
  entry = $state.raw<Entry>();
  finished = $state(false);
  failure = $state<string>();
  /** The rounds so far, the present one included. */
  rounds = $state.raw<Round[]>([]);
  waiting = $state.raw<Spot[]>([]);
  unconfirmed = $state(0);
  deleted = $state(0);

  private readonly running = new AbortController();
  private started = false;

  constructor(private readonly query: URLSearchParams) {}

  /** Starts, goes on to the next position, or tries again after a failure. */
  async next(): Promise<void> {
    [this.round, this.failure] = [undefined, undefined];
    try {
      if (!this.started) this.waiting = await spotsOfDrill(this.query);
      this.started = true;
      while (this.waiting.length && !this.round) {
        this.round = await this.open(this.waiting[0]);
        this.waiting = this.waiting.slice(1);
      }
    } catch (error) {
      this.failure = causeOf(error);
      return;
    }
    if (this.round) this.rounds = [...this.rounds, this.round];
    else this.finished = true;
    // Only fills the search cache: a failure shows when that position's turn comes.
    if (this.waiting.length) this.lookAhead(this.waiting[0]).catch(() => undefined);
  }

  stop(): void {
    this.running.abort();
  }

  /** A position that is due has been an exercise before, perhaps a lenient one. */
  private get lenient(): boolean {
    return this.query.has("lenient") || this.query.has("due");
  }

  private async open({ entry: id, ply }: Spot): Promise<Round | undefined> {
    const { signal } = this.running;
    const entry = await getEntry(id);
    const exercise = entry && (await exerciseAt(entry, ply, this.lenient, { signal }));
    const record = async (tried: Try) =>
      (await addAttempts({ entry: id, ply }, [{ at: Date.now(), rating: ratingOf(tried) }])).due;
    this.entry = entry;
    if (entry && exercise) return new Round(entry, ply, exercise, signal, record);
    if (entry) {
      this.unconfirmed++;
      // A full disk must not stop the drill: the position is only checked again next time.
      await markUnconfirmed(entry, ply).catch(() => undefined);
    } else this.deleted++;
    return undefined;
  }

  private async lookAhead({ entry: id, ply }: Spot): Promise<void> {
    const entry = await getEntry(id);
    if (entry)
      await exerciseAt(entry, ply, this.lenient, { signal: this.running.signal, background: true });
  }
}
