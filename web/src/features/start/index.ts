export { default as GameRow } from "./GameRow.svelte";
export { Opener } from "./opener.svelte";
export { default as OpenerStatus } from "./OpenerStatus.svelte";
