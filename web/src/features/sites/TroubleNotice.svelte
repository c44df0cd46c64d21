<!-- @component What went wrong with a site, and the ways round it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { messageOf } from "../../base/messageOf";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import { SiteError, type Site } from "../../data/sites/site";

  interface Props {
    site: Site;
    error: unknown;
    onretry: () => void;
    /** Further buttons. */
    children?: Snippet;
  }

  const { site, error, onretry, children }: Props = $props();
  const trouble = $derived(error instanceof SiteError ? error.trouble : "failed");
  const final = $derived(["unknown-user", "unknown-game", "unsuitable"].includes(trouble));
  const waiting = $derived(trouble === "not-listed" || trouble === "no-games");
  const HOW_TO_COPY = {
    lichess: "On Lichess, open the game's analysis, choose Share & export, and copy the PGN.",
    chesscom: "On Chess.com, open the game, choose Share, then the PGN tab, and copy the text.",
  };
</script>

<svelte:window ononline={() => trouble === "offline" && onretry()} />

<Notice tone={waiting ? "info" : "error"}>
  <p><strong>{messageOf(error)}</strong></p>
  {#if trouble === "not-listed"}
    <p>Plyproof looks again whenever you come back to this page.</p>
  {/if}
  {#if !final && trouble !== "offline"}
    <p>You can paste a game instead. {HOW_TO_COPY[site]}</p>
  {/if}
  <div class="row">
    {#if !final}
      <Button icon="retry" onclick={onretry}>{waiting ? "Look again" : "Try again"}</Button>
    {/if}
    {@render children?.()}
    <Button icon="paste" href="#/">Paste a game</Button>
  </div>
</Notice>
