<script lang="ts">
  import { rulebookOf } from "../../base/python/rulebooks";
  import Button from "../../base/ui/Button.svelte";
  import { calmly } from "../../base/ui/calm";
  import Notice from "../../base/ui/Notice.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import { startup } from "../../data/analysis";
  import type { Run, Session } from "./session.svelte";

  const { session, run }: { session: Session; run: Run } = $props();
  const { progress } = $derived(run);
  const downloading = $derived(!progress && startup.stage === "downloading");

  const task = $derived.by(() => {
    if (run.state === "cancelled") return "Analysis cancelled";
    if (!progress) return downloading ? "Downloading the engine" : "Starting the engine";
    if (session.entry?.review) return `Grading by ${rulebookOf(run.rulebook)?.name}`;
    return progress.provisional ? "Verifying" : "Analysing";
  });

  /** Coarse, because a figure that changes every moment is no easier to wait for. */
  function timeLeft(seconds: number | null | undefined): string {
    if (seconds == null) return "";
    if (seconds > 90) return `${Math.round(seconds / 60)} min left`;
    return `${seconds > 10 ? Math.round(seconds / 5) * 5 : Math.max(1, Math.ceil(seconds))} s left`;
  }

  const resume = () => session.analyse(run.rulebook);
</script>

{#if run.state === "failed"}
  <Notice tone="error">
    <p>{run.message}</p>
    <p><Button icon="retry" onclick={resume}>Try again</Button></p>
  </Notice>
{:else}
  <div class="status" data-testid="analysis">
    <div class="grow">
      <p class="small">
        <strong class="truncate" role="status">{task}</strong>
        {#if run.state === "running"}
          <span class="muted numeric">{timeLeft(progress?.secondsLeft)}</span>
        {/if}
      </p>
      <Progress
        label="Analysis"
        value={downloading
          ? startup.fraction
          : (progress?.fraction ?? (run.state === "running" ? undefined : 0))}
      />
    </div>
    {#if run.state === "running"}
      <Button variant="quiet" onclick={calmly(() => session.cancel())}>Cancel</Button>
    {:else}
      <Button variant="quiet" onclick={calmly(resume)}>Resume</Button>
    {/if}
  </div>
{/if}

<style>
  .status > :global(.button) {
    padding-inline: 10px;
  }
  .status {
    display: flex;
    align-items: center;
    flex: 1;
    gap: 6px;
    min-width: 0;
  }
  p.small {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 5px;
    white-space: nowrap;
  }
</style>
