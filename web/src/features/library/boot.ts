import { onChange } from "../../data/library/changes";
import { askToPersist } from "../../data/library/persistence";
import { refreshAll, refreshIfDue } from "../../data/library/refreshing";
import { guardUnsaved } from "./guard.svelte";

export default function boot(): void {
  guardUnsaved();
  refreshAll();
  onChange("entries", (ids) => void refreshIfDue(ids));
  // Firefox puts the question to the user, so it waits until there is something to keep.
  const stop = onChange("entries", () => {
    stop();
    void askToPersist();
  });
}
