import { untrack } from "svelte";

import type { Cursor } from "./cursor.svelte";

// Safari allows a page only a few history changes a second, and a held key makes thirty steps.
const SETTLE_MS = 150;

export function readPly(text: string | null | undefined): number | undefined {
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** Keeps a cursor and the ply in the address in step. Call it while a component starts. */
export function followAddress(
  cursor: Cursor,
  read: () => number | undefined,
  write: (ply: number | undefined) => void,
): void {
  const inAddress = $derived(read());
  let written: number | undefined;

  $effect.pre(() => {
    if (inAddress === written) return;
    written = inAddress;
    untrack(() => cursor.go(written));
  });

  $effect(() => {
    const { chosen, offTheGame } = cursor;
    if (offTheGame || chosen === written) return;
    const { href } = location;
    const timer = setTimeout(() => {
      if (location.href === href) write((written = chosen));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
