<script lang="ts">
  import type { Takeaway } from "../../../base/python/types";
  import Button from "../../../base/ui/Button.svelte";
  import { drillHref } from "../../practice";

  const { entry, takeaways }: { entry: string; takeaways: readonly Takeaway[] } = $props();
</script>

<section class="stack" data-testid="takeaways">
  <h2>What to take away</h2>
  {#each takeaways as { title, seen, advice, plies }, index (index)}
    <div class="card">
      <div class="row">
        <h3 class="grow">{title}</h3>
        {#if plies.length}
          <Button
            icon="target"
            href={drillHref(
              plies.map((ply) => ({ entry, ply })),
              title,
            )}
          >
            Practise
          </Button>
        {/if}
      </div>
      <p>{advice}</p>
      <p class="muted small">{seen}</p>
    </div>
  {:else}
    <p class="muted">This game is too short to draw a lesson from.</p>
  {/each}
</section>

<style>
  section {
    padding-top: 12px;
  }
  .card {
    display: grid;
    gap: 4px;
    padding: 12px 14px;
  }
  .row {
    flex-wrap: nowrap;
  }
  .row > :global(.button) {
    flex: none;
  }
</style>
