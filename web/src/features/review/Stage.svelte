<!-- @component The board with its players, and all that is drawn on it. -->
<script lang="ts">
  import Announcer from "../../base/board/Announcer.svelte";
  import Board from "../../base/board/Board.svelte";
  import EvalBar from "../../base/board/EvalBar.svelte";
  import { opposite } from "../../base/board/fen";
  import type { Arrow, Badge } from "../../base/board/marks";
  import { distinct, marksOf, toldMarks } from "../../base/grades/reasonMarks";
  import { trailOf } from "../../base/board/notation";
  import type { Color, Move, Thought } from "../../base/python/types";
  import { betterMove, engineMoves } from "../explore";
  import type { Notebook } from "../notes";
  import type { Cursor } from "./cursor.svelte";
  import { isError, type Grading } from "./grading";
  import Player from "./Player.svelte";

  interface Props {
    grading: Grading;
    cursor: Cursor;
    orientation: Color;
    thought: Thought | undefined;
    /** Also point out the reply that the move allows. */
    why: boolean;
    veiled: boolean;
    notebook: Notebook;
  }

  const { grading, cursor, orientation, thought, why, veiled, notebook }: Props = $props();
  const { exploration, shown, preview, picked } = $derived(cursor);
  const line = $derived(exploration?.line);

  /** What is known of the move that led to the position on the board. */
  const grade = $derived.by((): Partial<Move> | undefined => {
    if (exploration) return exploration.gradeBy(grading.rulebook, grading.version);
    return cursor.move ?? { evaluation: grading.report?.start };
  });

  const badge = $derived.by((): Badge | undefined => {
    if (preview) return undefined;
    if (cursor.detour === "best" && exploration?.played === 1) return { kind: "best" };
    return grade?.kind && { kind: grade.kind, provisional: !exploration && !grading.review };
  });

  const { place } = $derived(cursor);
  const drawing = $derived(notebook.open && notebook.pen ? place : undefined);
  const authors = $derived.by((): Arrow[] => {
    const drawn = (place && notebook.writingAt(place)?.arrows) ?? [];
    const begun = notebook.from ? [`${notebook.pen ?? "G"}${notebook.from}`] : [];
    return [...drawn, ...begun].map((arrow) => ({
      uci: arrow.slice(1),
      tone: arrow[0] as Arrow["tone"],
    }));
  });

  const arrows = $derived.by((): Arrow[] => {
    if (thought) return engineMoves(thought);
    if (veiled) return [];
    if (preview || drawing) return authors;
    if (picked) return marksOf(picked);
    if (line && exploration && cursor.detour !== "own") {
      const uci = line.uci[exploration.played];
      const first = cursor.detour === "best" && !exploration.played;
      return uci ? [{ uci, tone: first ? "best" : "faint" }] : [];
    }
    const reply = why ? grade?.reply?.uci[0] : undefined;
    const tone = grade && isError(grade) ? "threat" : "faint";
    const answer = reply ? [{ uci: reply, tone } as const] : [];
    return distinct([...authors, ...betterMove(grade), ...toldMarks(grade ?? {}), ...answer]);
  });
</script>

<Player {grading} color={opposite(orientation)} ply={cursor.ply} fen={shown.fen} />
<EvalBar
  evaluation={thought?.lines[0]?.evaluation ?? line?.evaluation ?? grade?.evaluation}
  {orientation}
>
  <Board
    fen={shown.fen}
    chess960={grading.game.chess960}
    {orientation}
    lastMove={trailOf(shown)}
    check={shown.check}
    {badge}
    {arrows}
    lazy={!exploration}
    onmove={drawing ? undefined : (step) => cursor.play(step)}
    onsquare={drawing && ((square) => notebook.tap(drawing, square))}
  />
</EvalBar>
<Player {grading} color={orientation} ply={cursor.ply} fen={shown.fen} />
<Announcer move={grade?.san && !preview ? grade : shown} />
