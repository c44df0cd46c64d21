// Runs a Python script inside Pyodide: node run.mjs '{"script", "stdlib", "mounts", "arguments"}'
// `mounts` maps a folder in Pyodide to one of this machine's, and puts it on the import path.
import { readFileSync } from "node:fs";
import { loadPyodide } from "../../../web/node_modules/pyodide/pyodide.mjs";

const job = JSON.parse(process.argv[2]);
const pyodide = await loadPyodide({ stdLibURL: job.stdlib, env: { PYTHONHASHSEED: "0" } });
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
const sys = pyodide.pyimport("sys");
sys.path.extend(Object.keys(job.mounts));
sys.argv = pyodide.toPy([job.script, ...job.arguments]);
try {
  pyodide.runPython(readFileSync(job.script, "utf8"), { filename: job.script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
