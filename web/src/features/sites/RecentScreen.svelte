<script lang="ts">
  import NotFound from "../../base/routing/NotFound.svelte";
  import type { ScreenProps } from "../../base/routing/route";
  import { usernameIn } from "../../data/sites/links";
  import { isSite } from "../../data/sites/site";
  import RecentGames from "./RecentGames.svelte";

  const { params }: ScreenProps = $props();
  const site = $derived(params["site"]);
  const user = $derived(usernameIn(params["user"] ?? ""));
</script>

{#if isSite(site) && user}
  {#key `${site}/${user}`}<RecentGames {site} {user} />{/key}
{:else}
  <NotFound />
{/if}
