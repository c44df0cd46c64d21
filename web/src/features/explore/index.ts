export { betterMove, engineMoves } from "./arrows";
export { default as EngineLines } from "./EngineLines.svelte";
export { Exploration, type History, type Shown } from "./exploration.svelte";
export { default as ExplorationCard } from "./ExplorationCard.svelte";
export { Thinker } from "./thinker.svelte";
export { default as Tools } from "./Tools.svelte";
