export { judge } from "./asking";
export { drillHref, lessonHref } from "./link";
export { default as RetryLink } from "./RetryLink.svelte";
