export { keepOffline as default } from "./announce.svelte";
