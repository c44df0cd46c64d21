import { onChange } from "./changes";
import { guardUnsaved } from "./guard.svelte";
import { askToPersist } from "./persistence";
import { regradeAll, regradeIfDue } from "./regrading.svelte";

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
