<script lang="ts">
  import { START_FEN } from "../../base/board/fen";
  import { messageOf } from "../../base/messageOf";
  import { call } from "../../base/python";
  import type { ScreenProps } from "../../base/routing/route";
  import Button from "../../base/ui/Button.svelte";
  import Notice from "../../base/ui/Notice.svelte";
  import Page from "../../base/ui/Page.svelte";
  import Progress from "../../base/ui/Progress.svelte";
  import ExploreBoard from "./ExploreBoard.svelte";

  const { query }: ScreenProps = $props();
  const fen = $derived(query.get("fen") ?? START_FEN);
  const chess960 = $derived(query.get("chess960") === "1");
  const reading = $derived(call("board_position", { fen, chess960 }));
</script>

{#await reading}
  <Page title="Explore"><Progress label="Setting up the board" /></Page>
{:then position}
  {#key position}<ExploreBoard {position} />{/key}
{:catch error}
  <Page title="This position cannot be explored">
    <Notice tone="error">{messageOf(error)}</Notice>
    <div><Button href="#/" variant="primary">Go to the start</Button></div>
  </Page>
{/await}
