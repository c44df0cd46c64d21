<!-- @component All that matters about one player, on one sheet of paper. -->
<script lang="ts">
  import { colorName } from "../../base/board/fen";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import { counted } from "../../data/library/words";
  import type { History } from "../../data/players/history";
  import { percent } from "./openings/figures";
  import { reportOf } from "./reportOf.svelte";
  import Skills from "./Skills.svelte";

  const [MOST_LEAKS, MOST_OPENINGS] = [3, 5];

  const { history }: { history: History } = $props();
  const leaks = reportOf("report_leaks", () => history);
  const openings = reportOf("report_openings", () => history);
  const clock = reportOf("report_clock", () => history);
  const error = $derived(leaks.error ?? openings.error ?? clock.error);
</script>

{#if error}
  <Notice tone="error">The report cannot be made. {error}</Notice>
{:else if leaks.value && openings.value && clock.value}
  <div class="unprinted"><Button variant="primary" onclick={() => print()}>Print</Button></div>
  <article class="stack" data-testid="printed">
    <h2><bdi>{history.player.name}</bdi>: {counted(leaks.value.games, "game")}</h2>
    <p>{leaks.value.headline}</p>
    {#each leaks.value.leaks.filter((leak) => leak.pattern).slice(0, MOST_LEAKS) as leak (leak.id)}
      <p>
        <strong>{leak.name}: {leak.cost}.</strong>
        {leak.advice} <span class="muted">{leak.trend.text}</span>
      </p>
    {/each}
    <Skills skills={leaks.value.skills} />
    <h3>Openings</h3>
    <p>{openings.value.headline}</p>
    <table class="numeric">
      <thead>
        <tr><th>Most played</th><th>Games</th><th>Score</th><th>Win% at move 10</th></tr>
      </thead>
      <tbody>
        {#each openings.value.openings.slice(0, MOST_OPENINGS) as { name, color, results }, index (index)}
          <tr>
            <td>{name}, as {colorName(color)}</td>
            <td>{results.games}</td>
            <td>{percent(results.score)}</td>
            <td>{percent(results.win_at_10)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <h3>The clock</h3>
    <p>{clock.value.headline} {clock.value.advice.join(" ")}</p>
  </article>
{:else}
  <Progress label="Making the report" />
{/if}

<style>
  @media print {
    article {
      gap: 7px;
      font-size: 10pt;
    }
    td,
    th {
      padding-block: 2px;
    }
  }
</style>
