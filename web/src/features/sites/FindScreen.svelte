<script lang="ts">
  import NotFound from "../../base/routing/NotFound.svelte";
  import type { ScreenProps } from "../../base/routing/route";
  import { gameLinkIn } from "../../data/sites/links";
  import LinkedGame from "./LinkedGame.svelte";

  const { query }: ScreenProps = $props();
  const text = $derived(query.get("text") ?? "");
  const link = $derived(gameLinkIn(text));
</script>

{#if link}
  {#key text}<LinkedGame {link} />{/key}
{:else}
  <NotFound />
{/if}
