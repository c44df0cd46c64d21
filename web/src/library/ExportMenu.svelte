<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { messageOf } from "../ui/errors";
  import { toast } from "../ui/toast.svelte";
  import type { Entry } from "./entry";
  import { exportPgn, exportReview } from "./exporting";

  const { entry }: { entry: Pick<Entry, "review"> } = $props();
  const { review } = $derived(entry);

  function complain(error: unknown): void {
    toast(messageOf(error), { tone: "error" });
  }
</script>

{#if review}
  <div class="row">
    <Button icon="download" onclick={() => exportPgn(review).catch(complain)}>Annotated PGN</Button>
    <Button icon="download" onclick={() => exportReview(review)}>Review file</Button>
  </div>
{/if}
