import { flushQuietly } from "./outbox.svelte";

export default function boot(): void {
  flushQuietly();
  addEventListener("online", flushQuietly);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) flushQuietly();
  });
}
