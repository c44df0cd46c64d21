<script lang="ts">
  import Board from "../../base/board/Board.svelte";
  import { opposite } from "../../base/board/fen";
  import { boardKeys, runShortcut } from "../../base/board/keys";
  import type { Arrow } from "../../base/board/marks";
  import MoveEntry from "../../base/board/MoveEntry.svelte";
  import { numbered, trailOf } from "../../base/board/notation";
  import type { Step } from "../../base/python/types";
  import Button from "../../base/ui/Button.svelte";
  import { summarize } from "../../data/library/summary";
  import { dayOf, titleOf } from "../../data/library/words";
  import Feedback from "./Feedback.svelte";
  import type { Round } from "./round.svelte";

  const { round, onnext }: { round: Round; onnext: () => void } = $props();
  const { entry, exercise, phase } = $derived(round);
  const { chess960 } = $derived(entry.game);
  const inReview = $derived(entry.review?.report.moves[round.ply - 1].explanation);
  const game = $derived(summarize(entry));
  const day = $derived(dayOf(game));
  const shown = $derived(round.cursor ? round.line[round.cursor - 1] : exercise.last);

  let flipped = $state(false);
  const keys = boardKeys({ step: (by) => round.step(by), flip: () => (flipped = !flipped) });

  const arrows = $derived.by((): Arrow[] => {
    if (phase === "wrong" && round.cursor === 2)
      return [{ uci: round.line[1].uci, tone: "threat" }];
    if (phase !== "thinking") return [];
    const squares = exercise.hints.slice(0, round.hints).flatMap(({ square }) => square ?? []);
    const marks = squares.map((uci): Arrow => ({ uci, tone: "hint" }));
    return [{ uci: exercise.played.uci, tone: "faint" }, ...marks];
  });

  const play = (step: Step): void => void round.play(step);

  // The first button keeps its place and the focus while its job changes.
  const lead = $derived.by(() => {
    if (round.over) return { text: "Next", icon: "forward", run: onnext } as const;
    if (phase === "wrong")
      return { text: "Try again", icon: "retry", run: () => round.retry() } as const;
    return { text: "Hint", icon: "hint", run: () => round.hints++ } as const;
  });
  const outOfHints = $derived(phase === "thinking" && round.hints >= exercise.hints.length);

  // The box for typed moves is about to be hidden.
  let actions: HTMLElement;
  $effect(() => {
    if (round.over) actions.querySelector("button")?.focus({ preventScroll: true });
  });
</script>

<svelte:window onkeydown={(event) => runShortcut(event, keys)} />

<div class="round">
  <div class="board">
    <Board
      fen={round.cursor && shown ? shown.fen : exercise.fen}
      {chess960}
      orientation={flipped ? opposite(exercise.played.color) : exercise.played.color}
      lastMove={trailOf(shown ?? {})}
      check={shown?.check}
      {arrows}
      onmove={phase === "thinking" ? play : undefined}
    />
  </div>

  <div class="panel stack">
    <Feedback {round} />
    <div class="actions" bind:this={actions}>
      <Button
        variant={round.over || phase === "wrong" ? "primary" : "plain"}
        icon={lead.icon}
        disabled={outOfHints || phase === "judging"}
        onclick={lead.run}
      >
        {lead.text}
      </Button>
      {#if !round.over}
        <Button disabled={phase === "judging"} onclick={() => round.giveUp()}>Solution</Button>
        <Button variant="quiet" onclick={onnext}>Skip</Button>
      {/if}
    </div>
    <div hidden={round.over}>
      <MoveEntry
        fen={exercise.fen}
        {chess960}
        onmove={(step) => {
          if (phase === "wrong") round.retry();
          play(step);
        }}
      />
    </div>
    {#if phase === "solved" && inReview}
      <p class="small"><strong>The review on {numbered(exercise.played)}.</strong> {inReview}</p>
    {/if}
    <a class="source small" href="#/game/{entry.id}/{round.ply}">
      <span class="truncate"><bdi dir="ltr">{titleOf(game)}</bdi>{day && ` · ${day}`}</span>
    </a>
  </div>
</div>

<style>
  .board {
    max-width: max(260px, 100dvh - 290px);
    margin-inline: auto;
  }
  .panel {
    padding: 12px var(--gutter);
  }
  .actions {
    display: flex;
    gap: 8px;
  }
  .actions > :global(:not(.quiet)) {
    flex: 1;
    padding-inline: 8px;
  }
  .source {
    display: flex;
    align-items: center;
    min-height: var(--tap);
  }
  @media (width >= 720px), (orientation: landscape) {
    .round {
      display: grid;
      grid-template-columns: minmax(0, max(260px, 100dvh - 160px)) minmax(300px, 1fr);
      gap: 28px;
      padding: 0 var(--gutter) 24px;
    }
    .board {
      max-width: none;
      margin: 0;
    }
    .panel {
      min-width: 0;
      padding: 0;
    }
  }
</style>
