<script lang="ts">
  import type { Kind } from "../python/types";
  import { LABEL_SHAPES } from "./labelShapes";

  interface Props {
    kind: Kind;
    size?: number | string;
    /** For screen readers, where no text beside the icon names the label. */
    name?: string | undefined;
    /** A white rim, to stand out on a board or a graph. */
    rim?: boolean;
  }

  const { kind, size = 20, name, rim = false }: Props = $props();
  const shape = $derived(LABEL_SHAPES[kind]);
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  data-kind={kind}
  role={name ? "img" : undefined}
  aria-label={name}
  aria-hidden={!name}
>
  {#if rim}<path class="rim" d={shape.outline} />{/if}
  <path class="outline" d={shape.outline} />
  <path class="glyph" d={shape.glyph} />
</svg>

<style>
  svg {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rim {
    stroke: #fff;
    stroke-width: 4.4;
  }
  .outline {
    fill: var(--kind);
    stroke: var(--kind);
    stroke-width: 1.4;
  }
  .glyph {
    fill: none;
    stroke: #fff;
    stroke-width: 2.1;
  }
  [data-kind="inaccuracy"] .glyph {
    stroke: #3a2b00;
  }
</style>
