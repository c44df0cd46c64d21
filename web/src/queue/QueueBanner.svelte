<!-- @component A way back to a queue that still has games to review. -->
<script lang="ts">
  import { live } from "../library/live.svelte";
  import { counted } from "../library/words";
  import Notice from "../ui/Notice.svelte";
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
