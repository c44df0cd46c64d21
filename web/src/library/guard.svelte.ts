import { navigate } from "../shell/router.svelte";
import { toast } from "../ui/toast.svelte";
import { unsaved } from "./unsaved.svelte";

/** While the disk has refused something: says so on every screen, and asks before the tab closes. */
export function guardUnsaved(): void {
  $effect.root(() => {
    const cause = $derived([...unsaved.values()][0]?.cause);
    $effect(() => {
      if (cause === undefined) return;
      const hide = toast(`${cause} Your latest games are only in this tab.`, {
        tone: "error",
        action: { label: "Save them", run: () => navigate("#/library") },
      });
      const ask = (event: Event): void => event.preventDefault();
      addEventListener("beforeunload", ask);
      return () => {
        hide();
        removeEventListener("beforeunload", ask);
      };
    });
  });
}
