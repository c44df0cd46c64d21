<script lang="ts">
  import { back } from "../../base/routing/router.svelte";
  import Button from "../../base/ui/Button.svelte";
  import { counted } from "../../data/library/words";
  import type { Drill } from "./drill.svelte";

  const { drill }: { drill: Drill } = $props();
  const tried = $derived(drill.rounds.filter(({ rating }) => rating));
  const solved = $derived(tried.filter(({ rating }) => rating !== 1));
</script>

<div class="stack" role="status">
  {#if tried.length}
    <h2>{solved.length} of {tried.length} at the first try</h2>
    <p>Each comes back on its own schedule: the harder it was, the sooner.</p>
  {:else if drill.rounds.length}
    <h2>That was the last position</h2>
  {:else}
    <h2>Nothing to practise here</h2>
    {#if !drill.unconfirmed && !drill.deleted}
      <p>Practice takes only errors with a clearly better move, and none is waiting.</p>
    {/if}
  {/if}
  {#if drill.unconfirmed}
    <p class="muted">
      Left out: {counted(drill.unconfirmed, "position")} where a deep search found no clearly better move.
    </p>
  {/if}
  {#if drill.deleted}
    <p class="muted">
      Left out: {counted(drill.deleted, "position")} from games that are not in your library.
    </p>
  {/if}
</div>
<Button variant="primary" onclick={() => back("#/practice")}>Done</Button>
