<!-- @component Says what a newer version of its rulebook changed in a review. -->
<script lang="ts">
  import { colorName } from "../../base/board/fen";
  import { numbered } from "../../base/board/notation";
  import { labelName, rulebookOf } from "../../base/python/rulebooks";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import type { Entry } from "../../data/library/entry";
  import { changeEntry } from "../../data/library/store";
  import { counted } from "../../data/library/words";

  const { entry }: { entry: Entry } = $props();
  const { review, regrade } = $derived(entry);
  const book = $derived(regrade && rulebookOf(regrade.rulebook, regrade.to));
  const dismiss = () => changeEntry(entry.id, (now) => now && { ...now, regrade: null });
</script>

{#if review && book && regrade}
  <Notice>
    <details>
      <summary>
        Regraded: {regrade.labels.length ? counted(regrade.labels.length, "label") : "no label"} changed
      </summary>
      <div class="stack small">
        <p>{book.name} went from version {regrade.from} to {regrade.to}.</p>
        <ul>
          {#each regrade.labels as { ply, before, after } (ply)}
            <li>
              <a href="#/game/{entry.id}/{ply}">{numbered(review.report.moves[ply - 1])}</a>
              was {labelName(before)} and is now {labelName(after)}.
            </li>
          {/each}
          {#each ["white", "black"] as const as color (color)}
            {#if regrade[color] !== review.report[color].accuracy}
              <li>
                {colorName(color)}'s accuracy went from {regrade[color]?.toFixed(1) ?? "none"} to
                {review.report[color].accuracy?.toFixed(1) ?? "none"}.
              </li>
            {/if}
          {/each}
          {#each book.changes.filter(({ version }) => version > regrade.from) as change (change)}
            <li>Version {change.version}: {change.text}</li>
          {/each}
        </ul>
        <Button onclick={dismiss}>Got it</Button>
      </div>
    </details>
  </Notice>
{/if}

<style>
  summary {
    margin-block: -11px;
  }
  .stack {
    align-items: start;
    margin-top: 12px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li + li {
    margin-top: 4px;
  }
  a {
    display: inline-flex;
    align-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
  }
</style>
