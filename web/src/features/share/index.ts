export { fetchShare, Refused, type Standing } from "./api";
export { default as DisagreeButton } from "./DisagreeButton.svelte";
export { gameHash, plyIn, shareIdOf, shareLink, withoutPunctuation } from "./links";
export { default as LinkBox } from "./LinkBox.svelte";
export { default as ShareButton } from "./ShareButton.svelte";
