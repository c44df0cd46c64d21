<!-- @component Reads the move on the board, and its grade, to screen readers. -->
<script lang="ts">
  import { labelName } from "../python/rulebooks";
  import type { Move } from "../python/types";
  import { spoken } from "./notation";

  const { move }: { move: Partial<Move> } = $props();

  const words = $derived.by(() => {
    const { number, color, san, label, kind, explanation } = move;
    if (!number || !color || !san) return "Start position.";
    const grade = label && kind !== "none" ? ` ${labelName(label)}.` : "";
    return `${spoken({ number, color, san })}.${grade} ${explanation ?? ""}`;
  });
</script>

<p class="visually-hidden" aria-live="polite" aria-atomic="true" data-testid="announcer">{words}</p>
