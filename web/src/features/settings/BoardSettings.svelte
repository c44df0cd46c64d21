<script lang="ts">
  import Board from "../../base/board/Board.svelte";
  import { START_FEN } from "../../base/board/fen";
  import { BOARDS, PIECES, settings } from "../../base/settings/settings";
  import Segmented from "../../base/ui/Segmented.svelte";
  import { capitalized } from "../../data/sites/site";

  const named = (ids: readonly string[]) =>
    ids.map((value) => ({ value, label: capitalized(value) }));
</script>

<Segmented label="Board" options={named(BOARDS)} bind:value={settings.board} />
<Segmented label="Pieces" options={named(PIECES)} bind:value={settings.pieces} />
<div><Board fen={START_FEN} lazy /></div>
<label><input type="checkbox" bind:checked={settings.sound} /> Move sounds</label>

<style>
  div {
    max-width: 240px;
  }
</style>
