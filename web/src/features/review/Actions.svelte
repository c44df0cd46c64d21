<!-- @component The buttons under the thumb, and their keys. -->
<script lang="ts">
  import { tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import { runShortcut } from "../../base/board/keys";
  import type { Moment } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import type { Thinker } from "../explore";
  import type { Cursor } from "./cursor.svelte";

  interface Props {
    cursor: Cursor;
    thinker: Thinker;
    moments: readonly Moment[];
    why: boolean;
    veiled: boolean;
    /** Given once there is a summary to end the walk with. */
    onsummary: (() => void) | undefined;
  }

  let { cursor, thinker, moments, veiled, why = $bindable(), onsummary }: Props = $props();
  const narrow = new MediaQuery("width < 900px");
  // A narrow screen opens with the story in place of the move, which Next then has yet to show.
  const explained = $derived(
    !cursor.detour && (cursor.chosen !== undefined || !(narrow.current || veiled)),
  );
  const upcoming = $derived(
    moments.find(({ ply }) => ply > cursor.passed && !(explained && ply === cursor.ply)),
  );

  function toggleWhy(): void {
    if (!cursor.move?.why) return;
    why = cursor.exploration || cursor.chosen === undefined ? true : !why;
    cursor.stay();
    if (why) void tick().then(makeRoom);
  }

  /** On a phone the reasons start below the fold: scroll as far as keeps the whole board in view. */
  function makeRoom(): void {
    if (narrow.current) document.querySelector(".board")?.scrollIntoView({ block: "start" });
  }

  function toggleBest(): void {
    if (cursor.detour === "best") cursor.leave();
    else cursor.showLine("best");
    window.scrollTo(0, 0);
  }

  function next(): void {
    why = false;
    if (!upcoming) return onsummary?.();
    cursor.go(upcoming.ply);
    window.scrollTo(0, 0);
  }

  const shortcuts = { w: toggleWhy, b: toggleBest, n: next, Escape: () => cursor.leave() };
</script>

<svelte:window onkeydown={(event) => runShortcut(event, shortcuts)} />

<Button icon="previous" label="Previous move" onclick={() => cursor.step(-1)} />
{#if cursor.detour === "own"}
  <Button aria-pressed={thinker.on} onclick={() => (thinker.on = !thinker.on)}>Engine</Button>
  <Button variant="primary" onclick={() => cursor.leave()}>Back to the game</Button>
{:else}
  <Button aria-pressed={why && !cursor.detour} disabled={!cursor.move?.why} onclick={toggleWhy}>
    Why
  </Button>
  <Button
    aria-pressed={cursor.detour === "best"}
    disabled={!cursor.move?.best}
    onclick={toggleBest}
  >
    Best
  </Button>
  <Button variant="primary" class="onward" disabled={!upcoming && !onsummary} onclick={next}>
    {upcoming || !onsummary ? "Next" : "Summary"}
  </Button>
{/if}
<Button icon="next" label="Next move" onclick={() => cursor.step(1)} />

<style>
  /* As wide for Next as for Summary, so that no button moves under the thumb. */
  :global(.button.onward) {
    min-width: 98px;
  }
</style>
