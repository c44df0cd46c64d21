import { call } from "../../base/python";
import type { Answers, Game, Task, Try } from "../../base/python/types";
import { saveHomework, type Homework } from "../../data/homework/store";
import { addAttempts } from "../../data/library/cards";
import { causeOf } from "../../data/library/database";
import { entryIdOf } from "../../data/library/identity";
import { addGame } from "../../data/library/store";
import { exerciseAt, ratingOf, Round } from "../practice";

/** A pupil's way through some homework. It goes on after a reload at the first task not tried. */
export class Sitting {
  answers: Answers;
  /** The number of tasks once all are behind. */
  index = $state(0);
  round = $state.raw<Round>();
  failure = $state<string>();

  readonly #stop = new AbortController();

  constructor(readonly homework: Homework) {
    const { tasks } = homework.assignment;
    this.answers = $state.raw(homework.own ?? { name: "", tries: tasks.map(() => null) });
  }

  async open(from = 0): Promise<void> {
    const { tasks } = this.homework.assignment;
    const untried = this.answers.tries.findIndex((tried, at) => at >= from && !tried);
    const index = untried < 0 ? tasks.length : untried;
    [this.index, this.round, this.failure] = [index, undefined, undefined];
    if (untried < 0) return;
    const { signal } = this.#stop;
    const [source, ply] = [
      { game: this.#gameOf(tasks[index]), searches: [] },
      tasks[index].moves.length,
    ];
    try {
      const exercise = await exerciseAt(source, ply, true, { signal });
      if (!exercise) throw new Error("This position cannot be set.");
      if (this.index !== index) return;
      this.round = new Round(source, ply, exercise, signal, (tried) => this.#record(index, tried));
    } catch (error) {
      this.failure = causeOf(error);
    }
  }

  async sign(name: string): Promise<void> {
    await this.#save({ ...this.answers, name: name.trim() });
  }

  /** Each position becomes a small game in the library, and comes back like one's own errors. */
  async addToPractice(): Promise<void> {
    const at = this.homework.added;
    for (const [index, task] of this.homework.assignment.tasks.entries()) {
      const game = this.#gameOf(task);
      const [entry, tried] = [await entryIdOf(game), this.answers.tries[index]];
      const { fen, chess960, moves } = task;
      const last = (await call("board_line", { fen, chess960, moves })).at(-1);
      await addGame(entry, game, { guess: last?.color ?? null });
      await addAttempts({ entry, ply: task.moves.length }, [
        { at, rating: tried ? ratingOf(tried) : 1 },
      ]);
    }
  }

  close(): void {
    this.#stop.abort();
  }

  async #record(index: number, tried: Try): Promise<undefined> {
    await this.#save({ ...this.answers, tries: this.answers.tries.with(index, tried) });
  }

  async #save(own: Answers): Promise<void> {
    this.answers = own;
    this.answers = (await saveHomework({ assignment: this.homework.assignment, own })).own ?? own;
  }

  #gameOf({ fen, chess960, moves }: Task): Game {
    const tags = { Event: this.homework.assignment.title };
    return { fen, chess960, moves, tags, clocks: [], elapsed: [], notes: [] };
  }
}
