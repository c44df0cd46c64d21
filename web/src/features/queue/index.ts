export { fetchEveryone, fetching } from "./everyone.svelte";
export { offerFiles } from "./offer.svelte";
export { default as QueueBanner } from "./QueueBanner.svelte";
