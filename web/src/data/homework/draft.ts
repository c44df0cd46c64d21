/** The homework that is being put together. It outlasts a reload. */

import type { Entry } from "../library/store";
import { MOST_TASKS, type Task } from "../../base/python/types";
import { navigate } from "../../base/routing/router.svelte";
import { remembered } from "../../base/settings/remembered.svelte";
import { toast } from "../../base/ui/toast.svelte";
import { counted } from "../library/words";

export interface Draft {
  title: string;
  /** A player's id, or "" for anyone. */
  pupil: string;
  /** With the position that each asks about. */
  tasks: (Task & { position: string })[];
}

export const BLANK: Draft = { title: "", pupil: "", tasks: [] };

export const draft = remembered("homework-draft", BLANK, (value) =>
  Array.isArray((value as Partial<Draft> | null)?.tasks),
);

/** Each spot asks for a move in the position before that ply. */
export function addToDraft(
  spots: { entry: Pick<Entry, "review">; ply: number }[],
  pupil = "",
): void {
  const keyOf = ({ fen, moves }: Task) => [fen, ...moves].join(" ");
  const tasks = [...draft.value.tasks];
  for (const {
    entry: { review },
    ply,
  } of spots) {
    if (!review) continue;
    const fenAt = (at: number) => review.report.moves[at - 1]?.fen ?? review.game.fen;
    const [from, { chess960, moves }] = [Math.max(0, ply - 2), review.game];
    const task = { fen: fenAt(from), chess960, moves: moves.slice(from, ply), text: "" };
    if (tasks.every((other) => keyOf(other) !== keyOf(task)))
      tasks.push({ ...task, position: fenAt(ply - 1) });
  }
  const kept = tasks.slice(0, MOST_TASKS);
  draft.value = { ...draft.value, pupil: draft.value.pupil || pupil, tasks: kept };
  const full = kept.length < tasks.length ? ", and holds no more" : "";
  closeLast();
  closeLast = toast(`Your next homework has ${counted(kept.length, "position")}${full}.`, {
    action:
      location.hash === "#/homework"
        ? undefined
        : { label: "Open it", run: () => navigate("#/homework") },
    duration: 6_000,
  });
}

let closeLast = (): void => undefined;
