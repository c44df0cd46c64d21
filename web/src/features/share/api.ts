/** The server's routes. Addresses are relative to the app, which may lie under any path. */

import type { Review } from "../../base/python/types";
import { randomId } from "../../base/randomId";

export interface Standing {
  status: "checked" | "replayed" | "rejected";
  reason: string | null;
  regraded: boolean;
  game_id: string;
}

/** The server has said no, and would say it again. Any other error is worth a retry. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 60_000;
const PASSING = [408, 429];

export async function post(path: string, key: string, body: string): Promise<void> {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  const reply = await request(path, { method: "POST", headers, body });
  // A hotel's log-in page answers 200 to anything.
  if (reply.status !== 201) throw new Error("Something other than the server answered.");
}

export async function deleteShare(id: string, token: string): Promise<void> {
  const headers = { Authorization: `Bearer ${token}` };
  const reply = await request(`api/reviews/${id}`, { method: "DELETE", headers });
  if (reply.status !== 204) throw new Error("Something other than the server answered.");
}

export async function fetchShare(id: string): Promise<{ review: Review; standing: Standing }> {
  const reply = await request(`api/reviews/${encodeURIComponent(id)}`);
  const {
    format,
    game,
    rulebook,
    engine,
    evidence,
    probes = [],
    report,
    ...standing
  } = (await reply.json()) as Review & Required<Pick<Review, "format">> & Standing;
  return { review: { format, game, rulebook, engine, evidence, probes, report }, standing };
}

/** Whether `plyproof serve` is behind this page. The answer is among the files kept offline. */
export async function hasServer(): Promise<boolean> {
  const reply = await request("host.json");
  return ((await reply.json()) as { server: boolean }).server;
}

export function newKey(): string {
  return randomId(24);
}

async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const reply = await fetch(new URL(path, document.baseURI), { ...init, signal }).catch(
    (cause: unknown) => {
      throw new Error("The server cannot be reached.", { cause });
    },
  );
  if (reply.ok) return reply;
  const { detail } = (await reply.json().catch(() => ({}))) as { detail?: string };
  if (reply.status === 413) throw new Refused(detail ?? "It is too large for the server.", 413);
  // Without a problem's `detail`, it was a proxy that answered.
  if (detail && reply.status < 500 && !PASSING.includes(reply.status)) {
    throw new Refused(detail, reply.status);
  }
  throw new Error(detail ?? `The server answered with error ${String(reply.status)}.`);
}
