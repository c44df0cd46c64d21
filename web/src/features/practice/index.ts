export { judge } from "./asking";
export { drillHref } from "./link";
export { default as RetryLink } from "./RetryLink.svelte";
