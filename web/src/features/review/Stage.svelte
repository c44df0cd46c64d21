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
  }

  const { grading, cursor, orientation, thought, why, veiled }: Props = $props();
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

  /** The author's arrows lose their colours, which here mean "best" and "threat". */
  const authors = $derived.by((): Arrow[] => {
    const note = exploration ? undefined : grading.game.notes.find(({ ply }) => ply === cursor.ply);
    return note?.arrows?.map((arrow) => ({ uci: arrow.slice(1), tone: "faint" })) ?? [];
  });

  const arrows = $derived.by((): Arrow[] => {
    if (thought) return engineMoves(thought);
    if (preview || veiled) return [];
    if (picked) return marksOf(picked);
    if (line && exploration && cursor.detour !== "own") {
      const uci = line.uci[exploration.played];
      const first = cursor.detour === "best" && !exploration.played;
      return uci ? [{ uci, tone: first ? "best" : "faint" }] : [];
    }
    const reply = why ? grade?.reply?.uci[0] : undefined;
    const tone = grade && isError(grade) ? "threat" : "faint";
    const answer = reply ? [{ uci: reply, tone } as const] : [];
    return distinct([...betterMove(grade), ...toldMarks(grade ?? {}), ...answer, ...authors]);
  });
</script>

<Player {grading} color={opposite(orientation)} ply={cursor.ply} />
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
    onmove={(step) => cursor.play(step)}
  />
</EvalBar>
<Player {grading} color={orientation} ply={cursor.ply} />
<Announcer move={grade?.san && !preview ? grade : shown} />
