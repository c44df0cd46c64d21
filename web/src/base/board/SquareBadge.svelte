<script lang="ts">
  import type { Color } from "../python/types";
  import LabelIcon from "../ui/LabelIcon.svelte";
  import { placeOf, type Badge } from "./marks";

  const { badge, square, orientation }: { badge: Badge; square: string; orientation: Color } =
    $props();
  const place = $derived(placeOf(square, orientation));
</script>

<div
  class={["badge", { provisional: badge.provisional }]}
  data-testid="badge"
  data-square={square}
  style:--column={place.column}
  style:--row={place.row}
>
  <LabelIcon kind={badge.kind} size="100%" rim />
</div>

<style>
  /* On the square's top right corner, but never off the board. */
  .badge {
    --size: clamp(20px, 6.2cqw, 36px);
    position: absolute;
    z-index: 10;
    top: max(2px, var(--row) * 12.5% - var(--size) * 0.36);
    left: min(100% - var(--size) - 2px, (var(--column) + 1) * 12.5% - var(--size) * 0.64);
    display: flex;
    width: var(--size);
    height: var(--size);
    filter: drop-shadow(0 1px 2px rgb(0 0 0 / 35%));
    pointer-events: none;
    animation: land 200ms ease-out;
  }
  .provisional {
    opacity: 0.72;
  }
  @keyframes land {
    0%,
    35% {
      scale: 0;
    }
  }
</style>
