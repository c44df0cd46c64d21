import type { Arrow } from "../../../base/board/marks";
import { stepOf, stepped, type Preview } from "../../../base/board/preview";
import { distinct, marksOf, toldMarks } from "../../../base/grades/reasonMarks";
import { messageOf } from "../../../base/messageOf";
import type { Move, Reason, Step, Stop } from "../../../base/python/types";
import { toast } from "../../../base/ui/toast.svelte";
import type { Entry } from "../../../data/library/store";
import { betterMove, type Shown } from "../../explore";
import { judge } from "../../practice";

/** One stop of a guided review. At an error, nothing is given away until the player asks. */
export class Visit {
  phase = $state<"asking" | "judging" | "wrong" | "solved" | "told">("told");
  hints = $state(0);
  /** What is said of a try, and the try with its answer. */
  verdict = $state("");
  line = $state.raw<readonly Step[]>([]);
  preview = $state.raw<Preview>();
  picked = $state.raw<Reason>();
  more = $state(false);

  #judging = new AbortController();

  constructor(
    readonly entry: Entry,
    readonly stop: Stop,
    readonly move: Move,
    readonly before: Shown,
  ) {
    if (stop.question) this.phase = "asking";
  }

  get shown(): Shown {
    if (this.preview) return stepOf(this.preview);
    return this.phase === "told" ? this.move : (this.line.at(-1) ?? this.before);
  }

  get marks(): Arrow[] {
    if (this.preview) return [];
    if (this.phase === "told") {
      if (this.picked) return marksOf(this.picked);
      return distinct([...toldMarks(this.move), ...betterMove(this.move)]);
    }
    if (this.phase === "wrong")
      return this.line.slice(1).map(({ uci }) => ({ uci, tone: "threat" }));
    const hints = this.phase === "asking" ? this.stop.hints.slice(0, this.hints) : [];
    return hints.flatMap(({ square }): Arrow[] => (square ? [{ uci: square, tone: "hint" }] : []));
  }

  async play(step: Step): Promise<void> {
    if (this.phase === "judging") return;
    const { move } = this;
    // The review has judged two moves already, and a second search must not contradict it.
    if (step.uci === move.uci)
      return this.#enter("wrong", "That is the move from the game.", [step]);
    if (step.uci === move.best?.uci[0]) return this.#enter("solved", this.stop.answer, [step]);
    this.#enter("judging", "", [step]);
    const { signal } = this.#judging;
    try {
      const { accepted, text, line } = await judge(this.entry, move.ply, step.uci, signal);
      this.#enter(accepted ? "solved" : "wrong", text, line.slice(0, accepted ? 1 : 2));
    } catch (error) {
      if (signal.aborted) return;
      toast(messageOf(error), { tone: "error" });
      this.retry();
    }
  }

  retry(): void {
    this.#enter("asking");
  }

  tell(): void {
    this.#enter("told");
  }

  /** Whether there was a line on the board to step along. */
  step(by: number): boolean {
    if (!this.preview) return false;
    this.preview = stepped(this.preview, by);
    return true;
  }

  close(): void {
    this.#judging.abort();
  }

  #enter(phase: Visit["phase"], verdict = "", line: readonly Step[] = []): void {
    this.close();
    this.#judging = new AbortController();
    [this.phase, this.verdict, this.line] = [phase, verdict, line];
    this.preview = this.picked = undefined;
    this.more = false;
  }
}
