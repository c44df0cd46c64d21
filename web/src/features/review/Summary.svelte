<script lang="ts">
  import { COLORS, nameOf } from "../../base/board/caption";
  import { labelName, rulebookOf } from "../../base/python/rulebooks";
  import type { Color, Phase, Review } from "../../base/python/types";
  import LabelIcon from "../../base/ui/LabelIcon.svelte";
  import Disc from "../../base/ui/Disc.svelte";

  const PHASES: Phase[] = ["opening", "middlegame", "endgame"];

  interface Props {
    review: Review;
    /** Goes to a side's next move with that label. */
    onfind: (color: Color, label: string) => void;
  }

  const { review, onfind }: Props = $props();
  const { report, game } = $derived(review);
  const book = $derived(rulebookOf(review.rulebook.id, review.rulebook.version));
  const phases = $derived(PHASES.filter((phase) => COLORS.some((c) => phase in report[c].phases)));
  const estimate = $derived(report.white.rating_estimate ?? report.black.rating_estimate);
  const caveats = $derived(
    new Set(COLORS.flatMap((c) => report[c].rating_estimate?.caveats ?? [])),
  );

  const percent = (value: number | null | undefined) => value?.toFixed(1) ?? "–";
</script>

<div class="card">
  <table data-testid="summary">
    <thead>
      <tr>
        <td></td>
        {#each COLORS as color (color)}
          <th scope="col" class="truncate"><Disc {color} /> <bdi>{nameOf(game, color)}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      <tr class="accuracy">
        <th scope="row">Accuracy</th>
        {#each COLORS as color (color)}
          <td data-testid="accuracy-{color}">{percent(report[color].accuracy)}</td>
        {/each}
      </tr>
      {#each phases as phase (phase)}
        <tr class="muted">
          <th scope="row" class="phase">{phase}</th>
          {#each COLORS as color (color)}<td>{percent(report[color].phases[phase])}</td>{/each}
        </tr>
      {/each}
      <tr class="muted">
        <th scope="row">Centipawn loss</th>
        {#each COLORS as color (color)}<td>{report[color].acpl?.toFixed(0) ?? "–"}</td>{/each}
      </tr>
    </tbody>
    <tbody class="counts">
      {#each Object.keys(report.white.counts) as label (label)}
        {const kind = $derived(book?.labels.find(({ id }) => id === label)?.kind ?? "none")}
        <tr data-kind={kind}>
          <th scope="row"><span><LabelIcon {kind} size={18} />{labelName(label)}</span></th>
          {#each COLORS as color (color)}
            {const count = $derived(report[color].counts[label])}
            <td>
              {#if count}
                <button
                  class="bare"
                  aria-label="{count} {labelName(label)} by {color}: go to the next"
                  onclick={() => onfind(color, label)}
                >
                  {count}
                </button>
              {:else}<span class="muted">0</span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    {#if estimate}
      <tbody>
        <tr class="muted">
          <th scope="row">Rating estimate</th>
          {#each COLORS as color (color)}
            {const range = $derived(report[color].rating_estimate)}
            <td class="small">{range ? `${range.low}–${range.high}` : "–"}</td>
          {/each}
        </tr>
      </tbody>
    {/if}
  </table>
  <p class="muted small" data-testid="caveats">
    {#if estimate}
      On the {estimate.scale} scale. {[...caveats].join(" ")}
    {:else}
      This game is too short for a rating estimate.
    {/if}
  </p>
</div>

<style>
  .card {
    padding: 10px 14px 14px;
  }
  table {
    table-layout: fixed;
    font-size: 0.94rem;
  }
  th,
  td {
    padding: 3px 2px;
    text-align: center;
  }
  thead td {
    width: 37%;
  }
  thead th {
    padding-inline: 4px;
    font-size: 0.78rem;
  }
  tbody th {
    font-weight: inherit;
    text-align: start;
  }
  tbody + tbody {
    border-top: 1px solid var(--line);
  }
  tbody:not(.counts) tr:last-child > * {
    padding-block-end: 10px;
  }
  .counts + tbody tr > * {
    padding-top: 10px;
  }
  .accuracy th {
    font-weight: 600;
  }
  .accuracy td {
    font: 560 2.1rem / 1.1 var(--serif);
    padding-top: 6px;
  }
  .phase {
    text-transform: capitalize;
  }
  .counts tr {
    height: var(--tap);
  }
  .counts td {
    padding: 0;
  }
  th span {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  button {
    color: var(--kind-ink);
    font-weight: 650;
  }
  @media (pointer: fine) and (width >= 900px) {
    .counts tr,
    button {
      height: 32px;
      min-height: 0;
    }
    button:hover {
      background: var(--sunken);
    }
  }
</style>
