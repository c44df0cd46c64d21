<script lang="ts">
  import type { Entry } from "../library/store";
  import type { Kind } from "../python/types";
  import Button from "../ui/Button.svelte";
  import { retryHref } from "./link";

  const ERRORS: Kind[] = ["inaccuracy", "mistake", "miss", "blunder"];
  const { entry }: { entry: Entry } = $props();
  const moves = $derived(entry.review?.report.moves ?? []);
</script>

{#if moves.some(({ kind, color }) => ERRORS.includes(kind) && color === (entry.side ?? color))}
  <Button icon="target" href={retryHref(entry.id)}>
    Retry {entry.side ? "your" : "the"} mistakes
  </Button>
{/if}
