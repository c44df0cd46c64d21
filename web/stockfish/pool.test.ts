import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE } from "./instance";
import type { FromEngine, ToEngine } from "./messages";
import { Pool, type Job, type Priority } from "./pool";

/** Passes the check at once, and holds any other job until the test says what becomes of it. */
class FakeWorker {
  onmessage?: (event: { data: FromEngine }) => void;
  jobs: string[] = [];
  ended = false;

  constructor(readonly checked: FromEngine) {}

  postMessage({ commands }: ToEngine): void {
    this.jobs.push(commands[0]);
    if (commands[0] === "check") queueMicrotask(() => this.onmessage?.({ data: this.checked }));
  }

  terminate(): void {
    this.ended = true;
  }

  async say(data: FromEngine): Promise<void> {
    this.onmessage?.({ data });
    await seconds(0);
  }

  finish(): Promise<void> {
    return this.say({ type: "done", output: [`${this.jobs.at(-1)} done`] });
  }
}

const RIGHT: FromEngine = { type: "done", output: ["right"] };
const CRASH: FromEngine = { type: "crashed", cause: "out of memory" };
const seconds = (count: number) => vi.advanceTimersByTimeAsync(count * 1_000);

function poolOf(size: number, checked: (worker: number) => FromEngine = () => RIGHT) {
  const workers: FakeWorker[] = [];
  const spawn = () => {
    workers.push(new FakeWorker(checked(workers.length)));
    return workers.at(-1) as unknown as Worker;
  };
  const judge = async ([answer]: string[]) => {
    if (answer !== "right") throw new Error("The NNUE check failed");
  };
  const pool = new Pool({ size, module: {}, spawn, check: { commands: ["check"], judge } });
  const run = (name: string, priority: Priority = "review", more: Partial<Job> = {}) =>
    pool.run({ commands: [name], priority, ...more }).catch((error: Error) => error.message);
  return { pool, workers, run };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a player's move goes before a review, and a review before the background", async () => {
  const { workers, run } = poolOf(1);
  void Promise.all([
    run("regrade", "background"),
    run("ply 1"),
    run("ply 2"),
    run("try", "interactive"),
  ]);
  await seconds(0);
  for (let done = 0; done < 3; done++) await workers[0].finish();
  expect(workers.map(({ jobs }) => jobs)).toEqual([["check", "try", "ply 1", "ply 2", "regrade"]]);
});

test("a silent worker is replaced, and its search runs again after a new check", async () => {
  const { workers, run } = poolOf(1);
  const result = run("ply 1");
  await seconds(PATIENCE.searching + 1);
  expect(workers[0].ended).toBe(true);
  expect(workers[1].jobs).toEqual(["check", "ply 1"]);
  await workers[1].finish();
  expect(await result).toEqual(["ply 1 done"]);
});

test("a slow worker that shows signs of life is left alone", async () => {
  const { workers, run } = poolOf(1);
  void run("ply 1");
  for (let beat = 0; beat < 10; beat++) {
    await seconds(PATIENCE.searching - 2);
    await workers[0].say({ type: "alive" });
  }
  expect(workers.map(({ ended }) => ended)).toEqual([false]);
});

test("a search that kills three workers fails with the cause", async () => {
  const { workers, run } = poolOf(1);
  const result = run("ply 1");
  await seconds(0);
  for (let attempt = 0; attempt < 3; attempt++) await workers[attempt].say(CRASH);
  expect(await result).toMatch(/stopped 3 times in a search \(out of memory\)/);
});

test("one worker that fails the check stops all work", async () => {
  const { pool, workers, run } = poolOf(2, (n) =>
    n ? { type: "done", output: ["wrong"] } : RIGHT,
  );
  const results = await Promise.all([run("ply 1"), run("ply 2"), run("ply 3")]);
  expect(results).toEqual(Array(3).fill("The NNUE check failed"));
  await seconds(0);
  expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
  expect([workers[1].jobs, pool.usable]).toEqual([["check"], false]);
});

test("a device with memory for one worker carries on with one", async () => {
  const { workers, run } = poolOf(4, (n) => (n ? CRASH : RIGHT));
  const results = Promise.all(["a", "b", "c", "d"].map((name) => run(name)));
  await seconds(0);
  for (let done = 0; done < 4; done++) await workers[0].finish();
  expect((await results).flat()).toEqual(["a done", "b done", "c done", "d done"]);
});

test("a device with memory for none says so", async () => {
  await expect(poolOf(2, () => CRASH).pool.warm()).rejects.toThrow(/out of memory/);
});

test("cancelled searches never start, and the worker stays", async () => {
  const { workers, run } = poolOf(1);
  const stop = new AbortController();
  const results = ["ply 1", "ply 2"].map((name) => run(name, "review", { signal: stop.signal }));
  await seconds(0);
  stop.abort(new Error("cancelled"));
  await workers[0].finish();
  expect(await Promise.all(results)).toEqual(["cancelled", "cancelled"]);
  expect([workers[0].jobs, workers[0].ended]).toEqual([["check", "ply 1"], false]);
});

test("endless thinking starves nobody, and ends with its worker", async () => {
  const { workers, run } = poolOf(1);
  const stop = new AbortController();
  void run("think", "interactive", { signal: stop.signal, endless: true });
  await seconds(0);
  void run("ply 1");
  await seconds(0);
  stop.abort();
  await seconds(0);
  expect(workers.map(({ jobs, ended }) => [jobs[1], ended])).toEqual([
    ["think", true],
    ["ply 1", false],
  ]);
});

test("a large pool gives its memory back when it rests", async () => {
  const { workers, run } = poolOf(4);
  for (const name of "abcd") void run(name);
  await seconds(0);
  for (const worker of workers) await worker.finish();
  await seconds(60);
  expect([workers.length, workers.filter(({ ended }) => !ended).length]).toEqual([4, 2]);
});
