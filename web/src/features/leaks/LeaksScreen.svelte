<!-- @component The leak report, one leak, or the trends: all over the same games, read once. -->
<script lang="ts">
  import type { ScreenProps } from "../../base/routing/route";
  import LeakReportView from "./LeakReportView.svelte";
  import PlayerReport from "./PlayerReport.svelte";
  import TrendsView from "./trends/TrendsView.svelte";

  const { params, query }: ScreenProps = $props();

  let name = $state<string>();
  const tab = $derived(params.view === "trends" ? "Trends" : "Leaks");
  const opened = $derived(tab === "Leaks" ? params.view : undefined);
  const below = $derived(
    opened ? { title: name ?? "Leak", back: `#/leaks?${query.toString()}` } : undefined,
  );
</script>

<PlayerReport {tab} {below}>
  {#snippet children(history)}
    {#if tab === "Trends"}
      <TrendsView {history} {query} />
    {:else}
      <LeakReportView {history} {opened} by={query.get("by")} onname={(found) => (name = found)} />
    {/if}
  {/snippet}
</PlayerReport>
