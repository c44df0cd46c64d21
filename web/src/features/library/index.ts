export { default as ExportMenu } from "./ExportMenu.svelte";
export { default as GameLink } from "./GameLink.svelte";
export { stemOf } from "./exporting";
export { deleteWithUndo } from "./removal";
export { importFiles } from "./importing.svelte";
export { default as LatestGames } from "./LatestGames.svelte";
