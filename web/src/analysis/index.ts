// Everything that needs the engine. Python says what to search; this folder only carries it out.
export { clearSearchCache } from "./cache";
export { startEngine } from "./engine";
export { gradeLastMove, runReview, runSearches } from "./review";
export type { Options, Progress, ReviewOptions } from "./review";
export { activity, startup } from "./startup.svelte";
export { think } from "./think";
export { keepAwake } from "./wake";
