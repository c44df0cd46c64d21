<script lang="ts">
  import NotFound from "../shell/NotFound.svelte";
  import type { ScreenProps } from "../shell/route";
  import { usernameIn } from "./links";
  import RecentGames from "./RecentGames.svelte";
  import { isSite } from "./site";

  const { params }: ScreenProps = $props();
  const site = $derived(params["site"]);
  const user = $derived(usernameIn(params["user"] ?? ""));
</script>

{#if isSite(site) && user}
  {#key `${site}/${user}`}<RecentGames {site} {user} />{/key}
{:else}
  <NotFound />
{/if}
