// Runs one job at a time on one engine instance.
import { hostEngine } from "./host";
import type { FromEngine, ToEngine } from "./messages";

const HEARTBEAT_MS = 1_000;

let run: (command: string) => void;
let output: string[] = [];
let streaming = false;
let lastBeat = 0;

function post(message: FromEngine): void {
  self.postMessage(message);
}

function onLine(line: string): void {
  if (streaming) post({ type: "line", line });
  else output.push(line);
}

/** Tells a slow search from a dead one, however slow the device. */
function onWork(): void {
  const now = performance.now();
  if (now - lastBeat < HEARTBEAT_MS) return;
  lastBeat = now;
  post({ type: "alive" });
}

self.onmessage = async ({ data: { module, commands, stream } }: MessageEvent<ToEngine>) => {
  try {
    if (module) run = await hostEngine(module, { onLine, onWork });
    [output, streaming, lastBeat] = [[], stream, performance.now()];
    for (const command of commands) run(command);
    post({ type: "done", output });
  } catch (error) {
    post({ type: "crashed", cause: String(error) });
  }
};
