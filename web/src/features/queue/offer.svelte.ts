import { navigate } from "../../base/routing/router.svelte";

/** The files that the queue's form is about to read. */
export const offer = $state<{ files?: File[] }>({});

/** Opens "Review many games" with these files chosen. */
export function offerFiles(files: File[]): void {
  offer.files = [...files];
  navigate("#/queue");
}
