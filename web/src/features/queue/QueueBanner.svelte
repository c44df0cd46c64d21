<!-- @component A way back to a queue that still has games to review. -->
<script lang="ts">
  import Notice from "../../base/ui/Notice.svelte";
  import { live } from "../../data/library/live.svelte";
  import { counted } from "../../data/library/words";
  import { readQueue } from "./items";
  import { runner } from "./runner.svelte";

  const queue = live(["queue"], readQueue);
  const waiting = $derived(queue.value?.items.filter(({ state }) => state === "waiting").length);
</script>

{#if waiting}
  <Notice>
    {queue.value?.paused || runner.halted ? "Paused" : "Reviewing"}, with
    <a href="#/queue">{counted(waiting, "game")} in the queue</a>.
  </Notice>
{/if}
