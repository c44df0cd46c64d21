/** Sends shares, deletions and disagreements: now if it can, else later. */

import { messageOf } from "../../base/messageOf";
import { toast } from "../../base/ui/toast.svelte";
import { deleteShare, post, Refused } from "./api";
import { change, readAll, type Sending } from "./records";

const FIRST_RETRY_MS = 3_000;
const LONGEST_RETRY_MS = 300_000;

let sendings = $state.raw<readonly Sending[]>([]);
let running: Promise<unknown> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

/** Reactive; newest first. */
export function outbox(): readonly Sending[] {
  return sendings;
}

export async function refresh(): Promise<void> {
  sendings = await readAll();
}

/** Stores it for the next `flush`. */
export async function keep(sending: Sending): Promise<void> {
  await change(sending.key, () => sending);
  await refresh();
}

/** Resolves after the first attempt, with what is left of the record. */
export async function send(sending: Sending): Promise<Sending | undefined> {
  await keep(sending);
  await flush();
  return sendings.find(({ key }) => key === sending.key);
}

/** Even an unsent share is deleted on the server: only the reply may have been lost. */
export async function withdraw(key: string): Promise<void> {
  await change(key, (old) =>
    old?.kind === "share" ? { ...old, state: "deleting", body: null, error: null } : undefined,
  );
  await flush();
}

/** One pass at a time, across tabs where it can, so that a deletion never overtakes its share. */
export function flush(): Promise<void> {
  const pass = running.then(() =>
    "locks" in navigator ? navigator.locks.request("plyproof-outbox", sendAll) : sendAll(),
  );
  running = pass.catch(() => undefined);
  return pass;
}

/** For callers with nobody to tell: without storage there is nothing to send. */
export function flushQuietly(): void {
  flush().catch((error: unknown) => {
    console.warn("The outbox could not be read.", error);
  });
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  await refresh();
  for (const sending of sendings.filter(isWaiting).reverse()) await attempt(sending);
  await refresh();
  if (sendings.some(isWaiting)) {
    retry = setTimeout(flushQuietly, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  } else retryMs = FIRST_RETRY_MS;
}

function isWaiting({ state }: Sending): boolean {
  return state === "unsent" || state === "deleting";
}

async function attempt(sending: Sending): Promise<void> {
  const next = await outcomeOf(sending);
  // The player may have withdrawn it in the meantime, and that wins.
  await change(sending.key, (now) => (now?.state === sending.state ? next : now));
  if (sending.state !== "unsent" || sending.error === null) return;
  const what = `Your ${sending.kind === "share" ? "share of" : "note on"} ${sending.title}`;
  if (next?.state === "refused") toast(`${what} was refused. ${next.error}`, { tone: "error" });
  else if (next?.state !== "unsent") toast(`${what} has been sent.`);
}

async function outcomeOf(sending: Sending): Promise<Sending | undefined> {
  try {
    if (sending.kind === "dispute") {
      await post("api/disagreements", sending.key, sending.body ?? "");
      return undefined;
    }
    if (sending.state === "deleting") {
      await deleteShare(sending.id, sending.deleteToken);
      return undefined;
    }
    await post("api/reviews", sending.key, sending.body ?? "");
    return { ...sending, state: "sent", body: null, error: null };
  } catch (error) {
    if (!(error instanceof Refused)) return { ...sending, error: messageOf(error) };
    if (sending.state === "deleting" && error.status === 404) return undefined;
    return { ...sending, state: "refused", error: error.message };
  }
}
