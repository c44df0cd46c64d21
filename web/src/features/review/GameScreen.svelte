<script lang="ts">
  import type { ScreenProps } from "../../base/routing/route";
  import { readPly } from "./address.svelte";
  import SavedGame from "./SavedGame.svelte";

  const { params, query }: ScreenProps = $props();
  const id = $derived(params.id ?? "");
</script>

{#key id}<SavedGame {id} ply={readPly(params.ply)} page={readPly(query.get("stop"))} />{/key}
