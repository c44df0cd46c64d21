/** Homework that was set on this device or received on it, with the first tries at it. */

import type { Answers, SavedHomework } from "../../base/python/types";
import { announce } from "../library/changes";
import { database, plain, transact } from "../library/database";

export type Homework = Omit<SavedHomework, "type">;

/** Newest first. */
export async function allHomework(): Promise<Homework[]> {
  return (await (await database()).getAll("homework")).sort((a, b) => b.added - a.added);
}

/** Adds to what is stored. A first try is never replaced, so a second link cannot improve on it. */
export async function saveHomework(
  given: Pick<Homework, "assignment"> & Partial<Homework>,
): Promise<Homework> {
  const { assignment, added = Date.now(), pupil = null, results = {}, own = null } = plain(given);
  const saved = await transact(["homework"], async ({ store }) => {
    const old = await store.get(assignment.id);
    if (old && JSON.stringify(old.assignment.tasks) !== JSON.stringify(assignment.tasks)) {
      throw new Error("This homework differs from the one with its id on this device.");
    }
    const merged = Object.entries(results).map(
      ([id, sent]) => [id, first(old?.results[id], sent)] as const,
    );
    const next: Homework = {
      assignment: old?.assignment ?? assignment,
      added: old?.added ?? added,
      pupil: old?.pupil ?? pupil,
      results: { ...old?.results, ...Object.fromEntries(merged) },
      own: own ? first(old?.own, own) : (old?.own ?? null),
    };
    await store.put(next);
    return next;
  });
  announce("homework");
  return saved;
}

export async function deleteHomework({ assignment }: Homework): Promise<void> {
  await (await database()).delete("homework", assignment.id);
  announce("homework");
}

export function scoreOf({ tries }: Answers): string {
  return `${String(tries.filter((each) => each?.solved).length)} of ${String(tries.length)}`;
}

function first(held: Answers | null | undefined, later: Answers): Answers {
  const tries = later.tries.map((each, index) => held?.tries[index] ?? each);
  return { name: later.name || (held?.name ?? ""), tries };
}
