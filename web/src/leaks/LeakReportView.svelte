<!-- @component Has Python make the report, and shows all of it or one leak. -->
<script lang="ts">
  import { call } from "../python";
  import Notice from "../ui/Notice.svelte";
  import Progress from "../ui/Progress.svelte";
  import type { History } from "./history";
  import { latest } from "./latest.svelte";
  import LeakDetail from "./LeakDetail.svelte";
  import Overview from "./Overview.svelte";

  interface Props {
    history: History;
    opened: string | undefined;
    by: string | null;
    onname: (name: string | undefined) => void;
  }

  const { history, opened, by, onname }: Props = $props();

  const made = latest(async () => {
    const { games, entries } = history;
    return { entries, report: await call("report_leaks", { games }) };
  });
  const report = $derived(made.value?.report);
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
{:else if !made.value}
  <Progress label="Making the report" />
{:else if leak}
  {#key leak.id}<LeakDetail {leak} entries={made.value.entries} />{/key}
{:else if opened}
  <Notice>This player has no such leak.</Notice>
{:else}
  <Overview report={made.value.report} {by} />
{/if}
