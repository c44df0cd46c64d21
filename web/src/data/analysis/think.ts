import { startEngine } from "../../base/engine/startEngine";
import { call } from "../../base/python/call";
import type { Game, Thought } from "../../base/python/types";
import { unlessAborted } from "./review";

/** The position after `moves`, which may be empty. */
export type Position = Pick<Game, "fen" | "moves" | "chess960">;

export interface ThinkOptions {
  signal: AbortSignal;
  /** Called for each depth that is completed, with up to three lines. */
  onUpdate(thought: Thought): void;
}

/**
 * Lets the engine think until the signal aborts, and then resolves. It ends at once in a
 * finished game. Nothing of it is cached or can reach a review.
 */
export async function think(position: Position, { signal, onUpdate }: ThinkOptions): Promise<void> {
  const { fen, chess960 } = position;
  const where = { fen, chess960, moves: [...position.moves] };
  try {
    const { pool } = await unlessAborted(startEngine(), signal);
    const stages = await call("plan_thinking", where);
    let depth = 0;
    let reading = Promise.resolve();
    const recent: string[] = [];

    const read = async (output: string[]) => {
      if (signal.aborted) return;
      const thought = await call("read_thinking", { ...where, output });
      if (!thought || thought.depth <= depth || signal.aborted) return;
      depth = thought.depth;
      onUpdate(thought);
    };
    // Lines come in bursts, so all that arrive while Python is busy are read together.
    const onLine = (line: string) => {
      const count = recent.push(line);
      reading = reading.then(() => (count === recent.length ? read(recent.slice(-12)) : undefined));
      reading.catch(() => {}); // Awaited below.
    };
    // Only the last stage is stopped by ending its worker, so stepping through moves is cheap.
    for (const [index, commands] of stages.entries()) {
      const endless = index === stages.length - 1;
      await pool.run({ commands, priority: "interactive", signal, onLine, endless });
      await reading;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
