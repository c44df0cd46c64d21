<script lang="ts">
  import { clockAt, nameOf, tagOf } from "../../base/board/caption";
  import { colorName } from "../../base/board/fen";
  import type { Color } from "../../base/python/types";
  import Icon from "../../base/ui/Icon.svelte";
  import Disc from "../../base/ui/Disc.svelte";
  import type { Grading } from "./grading";

  const { grading, color, ply }: { grading: Grading; color: Color; ply: number } = $props();
  const { game, moves, review } = $derived(grading);
  const rating = $derived(tagOf(game, `${colorName(color)}Elo`));
  const clock = $derived(clockAt(game, moves, color, ply));
  const accuracy = $derived(review?.report[color].accuracy);
</script>

<div class="player numeric" data-testid="player-{color}">
  <Disc {color} />
  <bdi class="name truncate">{nameOf(game, color)}</bdi>
  <span class="rating muted truncate">{rating}</span>
  {#if accuracy != null}
    <span class="muted"><strong>{accuracy.toFixed(1)}</strong> accuracy</span>
  {/if}
  {#if clock}<span class="clock"><Icon name="clock" size={14} />{clock}</span>{/if}
</div>

<style>
  .player {
    display: flex;
    align-items: center;
    gap: 7px;
    height: 31px;
    padding-inline: 12px;
    font-size: 0.86rem;
    white-space: nowrap;
  }
  .name {
    font-weight: 600;
  }
  .rating {
    flex: 1 0 2.6em;
  }
  strong {
    color: var(--ink);
  }
  .clock {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 1px 7px 1px 5px;
    border-radius: 6px;
    background: var(--sunken);
    font-weight: 600;
  }
  @media (width >= 900px) {
    .player {
      padding: 0 0 0 22px;
      font-size: 0.94rem;
    }
  }
</style>
