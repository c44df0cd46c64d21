import { call } from "../../base/python";
import type { Answers, Assignment } from "../../base/python/types";

/** With `answers`, it is the link that goes back to the coach. */
export async function homeworkLink(assignment: Assignment, answers: Answers | null = null) {
  const text = await call("make_homework_link", { parcel: { assignment, answers } });
  return new URL(`./#/homework/${text}`, document.baseURI).href;
}
