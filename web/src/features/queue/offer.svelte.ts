import { navigate } from "../../base/routing/router.svelte";

/** The files that the queue's form is about to read. */
export const offer = $state<{ files?: File[]; encoding?: string }>({});

/** Opens "Review many games" with these files chosen. */
export function offerFiles(files: File[], encoding?: string): void {
  [offer.files, offer.encoding] = [[...files], encoding];
  navigate("#/queue");
}
