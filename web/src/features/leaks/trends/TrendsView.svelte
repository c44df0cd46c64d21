<script lang="ts">
  import { call, reference } from "../../../base/python";
  import Button from "../../../base/ui/Button.svelte";
  import { latest } from "../../../base/ui/latest.svelte";
  import Notice from "../../../base/ui/Notice.svelte";
  import Progress from "../../../base/ui/Progress.svelte";
  import { counted } from "../../../data/library/words";
  import type { History } from "../history";
  import { filterOf, setFilter } from "./filter";
  import Filters from "./Filters.svelte";
  import GameTable from "./GameTable.svelte";
  import Plot from "./Plot.svelte";
  import RatingRange from "./RatingRange.svelte";

  const { history, query }: { history: History; query: URLSearchParams } = $props();

  const read = latest(async () => ({ entries: history.entries, games: await history.games }));
  const games = $derived(read.value?.games ?? []);
  const wanted = $derived(filterOf(query, games));
  const made = latest(async () => {
    if (!read.value) return undefined;
    return { entries: read.value.entries, trends: await call("report_trends", { games, wanted }) };
  });
  const error = $derived(read.error ?? made.error);
  const book = $derived(reference.rulebooks.find(({ id }) => id === wanted.rulebook)?.name);
  const others = $derived(
    games.filter(({ summary }) => summary.rulebook !== wanted.rulebook).length,
  );
</script>

<Filters {games} {wanted} onchange={(key, value) => setFilter(query, key, value)} />

{#if error}
  <Notice tone="error">The trends cannot be worked out. {error}</Notice>
{:else if !made.value}
  <Progress label="Working out the trends" />
{:else if made.value.trends.games}
  {const { trends, entries } = $derived(made.value)}
  <div class="stack">
    <p class="muted" role="status">
      {counted(trends.games, "game")}, graded by {book}.
      {#if others}Rulebooks do not compare, so {counted(others, "other review")} stayed out.{/if}
    </p>
    <div class="plots">
      <Plot title="Accuracy" series={trends.accuracy} window={trends.window} {entries} top={100} />
      <Plot
        title="Big errors"
        note="Mistakes, misses and blunders"
        series={trends.errors}
        window={trends.window}
        {entries}
      />
    </div>
    {#if trends.rating}<RatingRange {...trends.rating} />{/if}
    <GameTable {trends} {entries} />
  </div>
{:else}
  <Notice>
    <p>No reviewed game matches these filters.</p>
    <div><Button href="#/leaks/trends">Clear the filters</Button></div>
  </Notice>
{/if}

<style>
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    gap: 12px;
  }
</style>
