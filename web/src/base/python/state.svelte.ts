import { python } from "./generated/runtime.json";

const files = [python.loader, python.glue, python.interpreter, python.stdlib, ...python.bundles];

/** How far the Python worker has got. */
export const pythonState = $state({
  loaded: 0,
  total: files.reduce((sum, file) => sum + file.size, 0),
  ready: false,
});
