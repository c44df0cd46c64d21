import { expect, test } from "vitest";
import { poolSize } from "./device";

test.each([
  ["a two-core laptop", { userAgent: "X11", hardwareConcurrency: 2 }, 2],
  ["a desktop, less a core for the page", { userAgent: "X11", hardwareConcurrency: 8 }, 7],
  ["a workstation", { userAgent: "X11", hardwareConcurrency: 64, deviceMemory: 32 }, 8],
  ["a laptop short of memory", { userAgent: "X11", hardwareConcurrency: 8, deviceMemory: 2 }, 2],
  ["a phone", { userAgent: "Android Mobile", hardwareConcurrency: 8, deviceMemory: 8 }, 2],
  ["an old phone", { userAgent: "Android Mobile", hardwareConcurrency: 4, deviceMemory: 0.5 }, 1],
  ["an iPad", { userAgent: "Macintosh", hardwareConcurrency: 8, maxTouchPoints: 5 }, 2],
  ["a browser that tells nothing", { userAgent: "" }, 2],
])("%s", (_, device, workers) => expect(poolSize(device)).toBe(workers));
