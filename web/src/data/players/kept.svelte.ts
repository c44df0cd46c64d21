/** A report as it was last made shows at once. It is always made anew too. */

import { latest, type Latest } from "../../base/ui/latest.svelte";
import { getDerivedOfMany, putDerivedOfMany } from "../library/derived";

export interface Source<T> {
  /** Where it is kept. */
  kind: string;
  /** The same for as long as the report would be. */
  key: string;
  /** The entries that it comes from. */
  ids: string[];
  make(signal: AbortSignal): Promise<T>;
}

/** For a component. `source` is read again when the state that it reads changes. */
export function keptReport<T>(source: () => Source<T> | undefined): Latest<T> {
  const now = $derived(source());
  // This file's address holds the build's hash, so no build is shown another's report.
  const key = $derived(`${import.meta.url} ${now?.kind ?? ""} ${now?.key ?? ""}`);
  type Kept = { key: string; report: T };

  const kept = latest(async () => now && getDerivedOfMany<Kept>(now.kind));
  const made = latest(async (signal) => {
    const [from, madeFor] = [now, key];
    if (!from) return undefined;
    const fresh: Kept = { key: madeFor, report: await from.make(signal) };
    putDerivedOfMany(from.kind, from.ids, fresh).catch(console.warn); // A full disk costs only time.
    return fresh;
  });

  return {
    get value() {
      return [made.value, kept.value].find((each) => each?.key === key)?.report;
    },
    get error() {
      return made.error;
    },
  };
}
