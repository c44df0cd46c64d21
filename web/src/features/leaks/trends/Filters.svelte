<script lang="ts">
  import { reference } from "../../../base/python";
  import type { PlayerGame, TrendFilter } from "../../../base/python/types";
  import { SPEEDS } from "./filter";

  interface Props {
    games: readonly PlayerGame[];
    wanted: TrendFilter;
    onchange: (key: keyof TrendFilter, value: string) => void;
  }

  const { games, wanted, onchange }: Props = $props();

  const books = $derived(
    reference.rulebooks.filter(({ id }) => games.some(({ summary }) => summary.rulebook === id)),
  );
  const speeds = $derived(
    Object.entries(SPEEDS).filter(([id]) => games.some(({ summary }) => summary.speed === id)),
  );

  function change({
    currentTarget,
  }: {
    currentTarget: HTMLInputElement | HTMLSelectElement;
  }): void {
    onchange(currentTarget.name as keyof TrendFilter, currentTarget.value);
  }
</script>

<div class="filters" role="group" aria-label="Filters">
  <label class="field">
    Time control
    <select name="speed" value={wanted.speed ?? ""} onchange={change}>
      <option value="">All</option>
      {#each speeds as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    Colour
    <select name="color" value={wanted.color ?? ""} onchange={change}>
      <option value="">Both</option>
      <option value="white">White</option>
      <option value="black">Black</option>
    </select>
  </label>
  <label class="field">
    From <input type="date" name="since" value={wanted.since ?? ""} onchange={change} />
  </label>
  <label class="field">
    To <input type="date" name="until" value={wanted.until ?? ""} onchange={change} />
  </label>
  {#if books.length > 1}
    <label class="field">
      Rulebook
      <select name="rulebook" value={wanted.rulebook} onchange={change}>
        {#each books as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 10px 12px;
  }
  select,
  input {
    width: 100%;
    min-width: 0;
  }
</style>
