<!-- @component Has Python make the report, and shows all of it or one leak. -->
<script lang="ts">
  import { call } from "../../base/python";
  import { latest } from "../../base/ui/latest.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import type { History } from "./history";
  import { keepReport, keptReport } from "./kept";
  import LeakDetail from "./LeakDetail.svelte";
  import Overview from "./Overview.svelte";

  interface Props {
    history: History;
    opened: string | undefined;
    by: string | null;
    onname: (name: string | undefined) => void;
  }

  const { history, opened, by, onname }: Props = $props();

  const kept = latest(async () => {
    const { entries } = history;
    const report = await keptReport(history);
    return report && { entries, report };
  });
  const made = latest(async () => {
    const source = history;
    const report = await call("report_leaks", { games: await source.games });
    keepReport(source, report).catch(console.warn); // Only the next start is slower for it.
    return { entries: source.entries, report };
  });
  const shown = $derived(made.value ?? kept.value);
  const report = $derived(shown?.report);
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
{:else if !shown}
  <Progress label="Making the report" />
{:else if leak}
  {#key leak.id}<LeakDetail {leak} entries={shown.entries} />{/key}
{:else if opened}
  <Notice>This player has no such leak.</Notice>
{:else}
  <Overview report={shown.report} {by} />
{/if}
