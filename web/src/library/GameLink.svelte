<!-- @component One game of a list, as a link to its review. -->
<script lang="ts">
  import type { Color, Summary } from "./schema";
  import { dayOf, titleOf } from "./words";

  const { game }: { game: Summary } = $props();

  const WINNER: Partial<Record<string, Color>> = { "1-0": "white", "0-1": "black" };

  const outcome = $derived.by(() => {
    const winner = WINNER[game.result];
    if (game.result === "1/2-1/2") return { text: game.side ? "Draw" : "½–½", tone: "" };
    if (!winner) return { text: "", tone: "" };
    if (!game.side) return { text: game.result.replace("-", "–"), tone: "" };
    return winner === game.side ? { text: "Won", tone: "won" } : { text: "Lost", tone: "lost" };
  });
  const details = $derived(
    [dayOf(game), game.review?.opening || game.event].filter(Boolean).join(" · "),
  );
</script>

<a href="#/game/{game.id}">
  <span class="outcome {outcome.tone}">{outcome.text || "·"}</span>
  <span class="grow">
    <span class="truncate title"><bdi>{titleOf(game)}</bdi></span>
    {#if details}<span class="truncate small muted">{details}</span>{/if}
  </span>
  {#if game.review}
    <span class="accuracies small numeric">
      {#each ["white", "black"] as const as color (color)}
        <span class={["accuracy", color, game.side && game.side !== color && "muted"]}>
          <span class="visually-hidden">{color} accuracy</span>
          {game.review.accuracy[color]?.toFixed(1) ?? "–"}
        </span>
      {/each}
    </span>
  {:else}
    <span class="small muted">Not reviewed</span>
  {/if}
</a>

<style>
  a {
    flex: 1;
    min-width: 0;
    min-height: 62px;
  }
  .truncate {
    display: block;
  }
  .title {
    font-weight: 580;
  }
  .outcome {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 30px;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 0.78rem;
    font-weight: 620;
  }
  .won {
    color: var(--success);
  }
  .lost {
    color: var(--danger);
  }
  .won,
  .lost {
    background: color-mix(in srgb, currentColor 10%, var(--surface));
  }
  .accuracies {
    position: relative;
    flex: none;
  }
  .accuracy {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 6px;
  }
  .accuracy::after {
    width: 10px;
    height: 10px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--white-side);
    content: "";
  }
  .black::after {
    background: var(--black-side);
  }
</style>
