<!-- @component What a reader needs in order to repeat the review and get the same grades. -->
<script lang="ts">
  import { tagOf } from "../../base/board/caption";
  import { describeRulebook, rulebookOf } from "../../base/python/rulebooks";
  import type { Result, Review } from "../../base/python/types";

  const TAGS = {
    Event: "Event",
    Site: "Site",
    Date: "Date",
    TimeControl: "Time control",
    Termination: "Ending",
  };

  const { review }: { review: Review } = $props();
  const { engine, report, rulebook, game } = $derived(review);

  function budgets(evidence: readonly Result[]): string[] {
    const kinds = evidence
      .toSorted((a, b) => a.nodes - b.nodes || a.multipv - b.multipv)
      .map(
        ({ nodes, multipv }) =>
          `${nodes.toLocaleString("en")} nodes, ${multipv} line${multipv > 1 ? "s" : ""}`,
      );
    return [...new Set(kinds)].map(
      (kind) => `${kinds.filter((each) => each === kind).length} × ${kind}`,
    );
  }
</script>

<details class="card">
  <summary>Details</summary>
  <dl class="small">
    {#each Object.entries(TAGS) as [tag, name] (tag)}
      {#if tagOf(game, tag)}
        <dt>{name}</dt>
        <dd>{tagOf(game, tag)}</dd>
      {/if}
    {/each}
    <dt>Rulebook</dt>
    <dd>{describeRulebook(rulebook.id, rulebook.version)}, version {rulebook.version}</dd>
    <dt>Engine</dt>
    <dd>{engine.id}</dd>
    <dt>Searches</dt>
    <dd>
      {#each budgets(review.evidence) as budget (budget)}<div>{budget}</div>{/each}
    </dd>
    <dt>NNUE check</dt>
    <dd>{engine.nnue_check === "passed" ? "Passed" : "Failed"}, with {engine.network}</dd>
    <dt>Engine file</dt>
    <dd><code>{engine.sha256}</code></dd>
    <dt>Digest</dt>
    <dd><code data-testid="digest" title={report.digest}>{report.digest}</code></dd>
  </dl>
  <p class="muted small">
    {#if rulebookOf(rulebook.id, rulebook.version)}
      Any device that reviews these moves by this version of the rulebook gets this digest.
    {/if}
    <a href="#/method">How grading works</a>
  </p>
</details>

<style>
  .card {
    padding: 2px 14px;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 14px;
  }
  dt {
    color: var(--muted);
  }
  dd {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  p {
    padding-block: 12px;
  }
</style>
