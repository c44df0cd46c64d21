import { untrack } from "svelte";
import { toast } from "../../base/ui/toast.svelte";
import { activity, startup } from "../../data/analysis";
import { applyUpdate, offline, saveApp } from "./offline.svelte";

const NOT_NOW = {
  reviewing: "A review is running. Update when it has finished.",
  "other tabs": "Close Plyproof's other tabs first, then update.",
};

export async function update(): Promise<void> {
  const result = await applyUpdate();
  if (result !== "reloading") toast(NOT_NOW[result]);
}

/** Stores the app at the right moment, and tells the player what comes of it. */
export function keepOffline(): void {
  const firstVisit = offline.stage === "saving";
  let asked = false;
  let offered = false;

  function save(): void {
    if (asked && !document.hidden) void saveApp();
  }
  document.addEventListener("visibilitychange", save);
  window.addEventListener("online", save);

  $effect.root(() => {
    // Only after the start-up: the large files are then in the browser's cache, and load once.
    $effect(() => {
      if (asked || (startup.stage !== "ready" && startup.stage !== "failed")) return;
      asked = true;
      void untrack(saveApp);
    });
    $effect(() => {
      if (firstVisit && offline.stage === "ready") toast("Plyproof now works offline.");
    });
    $effect(() => {
      if (offered || !offline.updateReady || activity.reviews) return;
      offered = true;
      toast("A new version is ready.", { action: { label: "Update", run: update } });
    });
  });
}
