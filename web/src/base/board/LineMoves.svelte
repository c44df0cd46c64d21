<!-- @component A line of moves, each a button that shows its position. -->
<script lang="ts">
  import { numberLine } from "./notation";

  interface Props {
    label: string;
    /** The position that the line starts from. */
    fen: string;
    san: readonly string[];
    /** How many of its moves are on the board. */
    played?: number;
    onpick: (played: number) => void;
  }

  const { label, fen, san, played = 0, onpick }: Props = $props();
  let strip: HTMLElement;

  $effect(() => {
    const move = san.length ? strip.children[played - 1] : undefined;
    if (move instanceof HTMLElement) strip.scrollLeft = move.offsetLeft - strip.clientWidth / 2;
  });
</script>

<div class="strip" role="group" aria-label={label} bind:this={strip}>
  {#each numberLine(fen, san) as text, index (index)}
    <button class="bare" aria-current={index + 1 === played} onclick={() => onpick(index + 1)}>
      <span>{text}</span>
    </button>
  {/each}
</div>

<style>
  .strip {
    position: relative;
    display: flex;
    flex: 1;
    overflow-x: auto;
    min-width: 0;
    padding-right: 20px;
    mask: linear-gradient(to left, transparent, #000 24px);
    scrollbar-width: none;
  }
  button {
    flex: none;
    outline-offset: -4px;
    font-weight: 540;
    white-space: nowrap;
  }
  span {
    padding: 4px 6px;
    border-radius: 7px;
  }
  [aria-current="true"] span {
    background: var(--ink);
    color: var(--on-ink);
  }
  @media (hover: hover) {
    .strip {
      scrollbar-width: thin;
      scrollbar-color: var(--line) transparent;
    }
    [aria-current="false"]:hover span {
      background: var(--sunken);
    }
  }
</style>
