<!-- @component The rule behind a label, with the move's numbers against its thresholds. -->
<script lang="ts">
  import { labelName, rulebookOf } from "../python/rulebooks";
  import type { Check, Move } from "../python/types";
  import Icon from "../ui/Icon.svelte";
  import Ours from "./Ours.svelte";

  const { move, rulebook, version }: { move: Move; rulebook: string; version?: number } = $props();
  const { why } = $derived(move);
  const book = $derived(rulebookOf(rulebook, version));
</script>

{#snippet list(checks: readonly Check[])}
  <ul>
    {#each checks as check, index (index)}
      <li>
        <span
          class={["mark", { failed: !check.passed }]}
          role="img"
          aria-label={check.passed ? "Met:" : "Not met:"}
        >
          <Icon name={check.passed ? "check" : "close"} size={16} />
        </span>
        <span class="grow">
          {check.text}
          {#if check.ours}<Ours />{/if}
        </span>
        {#if check.value}<strong class="numeric">{check.value}</strong>{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div class="why small" data-testid="why">
  <div>
    <p><strong>{labelName(move.label)}.</strong> {why.text}</p>
    {@render list(why.checks)}
  </div>
  {#each why.near_misses as miss, index (index)}
    <div>
      <p><strong>Why not {labelName(miss.label)}?</strong> {miss.text}</p>
      {@render list(miss.checks)}
    </div>
  {/each}
  <p class="muted">
    {#if move.best?.uci[0] !== move.uci}
      Winning chances: {move.before.toFixed(1)}% with the best move, {move.after.toFixed(1)}% after
      this one.
    {:else if move.before.toFixed(1) === move.after.toFixed(1)}
      Winning chances: {move.after.toFixed(1)}%.
    {:else}
      This is the engine’s own move. It put the winning chances at {move.before.toFixed(1)}%, and at
      {move.after.toFixed(1)}% when it looked again a move later.
    {/if}
    {#if why.search}
      {move.verified ? "Verified by a deep search" : "From a search"} of
      {why.search.nodes.toLocaleString("en")} nodes, to depth {why.search.depth}.
    {/if}
    {#if book}<a href="#/rulebooks/{book.id}?version={book.version}">{book.name} rules</a>{/if}
  </p>
</div>

<style>
  .why {
    display: grid;
    gap: 10px;
    padding-bottom: 8px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 6px;
    padding-top: 4px;
  }
  li strong {
    max-width: 40%;
    text-align: end;
  }
  .mark {
    display: flex;
    padding-top: 2px;
    color: var(--success);
  }
  .failed {
    color: var(--danger);
  }
</style>
