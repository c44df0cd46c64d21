export { Notebook } from "./notebook.svelte";
export { default as NoteEditor } from "./NoteEditor.svelte";
export { default as Variations } from "./Variations.svelte";
export { glyphsOf } from "./glyphs";
