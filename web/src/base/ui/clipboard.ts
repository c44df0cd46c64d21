import { toast } from "./toast.svelte";

/** Copies `text` and says so. Where the browser refuses, as over plain HTTP, it shows the text. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    window.prompt(`This browser does not let the page copy. ${what}:`, text);
  }
}
