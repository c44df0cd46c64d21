<script lang="ts">
  import NotFound from "../shell/NotFound.svelte";
  import type { ScreenProps } from "../shell/route";
  import LinkedGame from "./LinkedGame.svelte";
  import { gameLinkIn } from "./links";

  const { query }: ScreenProps = $props();
  const text = $derived(query.get("text") ?? "");
  const link = $derived(gameLinkIn(text));
</script>

{#if link}
  {#key text}<LinkedGame {link} />{/key}
{:else}
  <NotFound />
{/if}
