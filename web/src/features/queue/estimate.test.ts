import { expect, test } from "vitest";
import { secondsLeft } from "./estimate";

const waiting = { state: "waiting", seconds: null } as const;
const done = (seconds: number) => ({ state: "done", seconds }) as const;

test("there is no estimate before the engine has run", () => {
  expect(secondsLeft([waiting], { fraction: 0, secondsLeft: null })).toBeNull();
});

test("the first game's own estimate stands for the rest", () => {
  expect(secondsLeft([waiting, waiting], { fraction: 0.5, secondsLeft: 10 })).toBe(30);
});

test("a game during which the phone slept does not count", () => {
  expect(secondsLeft([done(10), done(3600), done(12), waiting, waiting])).toBe(24);
});
