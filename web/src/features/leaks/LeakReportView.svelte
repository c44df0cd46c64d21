<!-- @component Has Python make the report, and shows all of it or one leak. -->
<script lang="ts">
  import Notice from "../../base/ui/Notice.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import type { History } from "../../data/players/history";
  import LeakDetail from "./LeakDetail.svelte";
  import Overview from "./Overview.svelte";
  import { reportOf } from "./reportOf.svelte";

  interface Props {
    history: History;
    opened: string | undefined;
    query: URLSearchParams;
    onname: (name: string | undefined) => void;
  }

  const { history, opened, query, onname }: Props = $props();

  const made = reportOf("report_leaks", () => history);
  const report = $derived(made.value);
  const leak = $derived(
    report &&
      [...report.leaks, ...report.breakdowns.flatMap((part) => part.leaks)].find(
        ({ id }) => id === opened,
      ),
  );

  $effect(() => onname(leak?.name));
</script>

{#if made.error}
  <Notice tone="error">The report cannot be made. {made.error}</Notice>
{:else if !report}
  <Progress label="Making the report" />
{:else if leak}
  {#key leak.id}<LeakDetail {leak} entries={history.entries} pupil={history.player.id} />{/key}
{:else if opened}
  <Notice>This player has no such leak.</Notice>
{:else}
  <Overview {report} {query} />
{/if}
