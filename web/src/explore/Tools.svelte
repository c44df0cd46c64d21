<!-- @component What any position offers: typing a move, the engine, and its FEN. -->
<script lang="ts">
  import { runShortcut } from "../board/keys";
  import MoveEntry from "../board/MoveEntry.svelte";
  import type { Step } from "../python/types";
  import Button from "../ui/Button.svelte";
  import { copy } from "../ui/clipboard";
  import type { Thinker } from "./thinker.svelte";

  interface Props {
    fen: string;
    chess960: boolean;
    thinker: Thinker;
    onmove: (step: Step) => void;
    onflip: () => void;
  }

  const { fen, chess960, thinker, onmove, onflip }: Props = $props();
  let entry: MoveEntry;

  const toggleEngine = () => (thinker.on = !thinker.on);
</script>

<svelte:window
  onkeydown={(event) => runShortcut(event, { l: toggleEngine, m: () => entry.focus() })}
/>

<section class="stack">
  <h2>Try your own move</h2>
  <MoveEntry bind:this={entry} {fen} {chess960} {onmove} />
  <div class="buttons">
    <Button icon="engine" aria-pressed={thinker.on} onclick={toggleEngine}>Engine</Button>
    <Button icon="copy" onclick={() => copy(fen, "FEN")}>Copy FEN</Button>
    <Button icon="flip" label="Flip the board" onclick={onflip} />
  </div>
</section>

<style>
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 8px;
    white-space: nowrap;
  }
</style>
