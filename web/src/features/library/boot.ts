import { onChange } from "../../data/library/changes";
import { askToPersist } from "../../data/library/persistence";
import { regradeAll, regradeIfDue } from "../../data/library/regrading.svelte";
import { guardUnsaved } from "./guard.svelte";

export default function boot(): void {
  guardUnsaved();
  regradeAll();
  onChange("entries", (ids) => void regradeIfDue(ids));
  // Firefox puts the question to the user, so it waits until there is something to keep.
  const stop = onChange("entries", () => {
    stop();
    void askToPersist();
  });
}
