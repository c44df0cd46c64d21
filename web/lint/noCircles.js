/**
 * Refuses an import that closes a circle of files, or of folders such as `features/review`.
 * The import plugins' rules know only files, and a circle of folders needs no circle of files.
 */

import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";

const SOURCE = join(import.meta.dirname, "..", "src");
const SCRIPT = /<script[^>]*>([^]*?)<\/script>/g;

/** Paths are relative to src. Imports of types count too. */
function importsOf(file, text = readFileSync(join(SOURCE, file), "utf8")) {
  const code = file.endsWith(".svelte") ? [...text.matchAll(SCRIPT)].map(([, s]) => s) : [text];
  return ts.preProcessFile(code.join("\n")).importedFiles.flatMap(({ fileName: name }) => {
    if (!name.startsWith(".")) return [];
    const paths = [".ts", "/index.ts", ""].map((ending) => join(dirname(file), name + ending));
    return paths.find((path) => existsSync(join(SOURCE, path))) ?? [];
  });
}

/** For each node, the nodes that it imports. */
function graphOf(nodeOf) {
  const graph = new Map();
  for (const file of globSync("**/*.{ts,svelte}", { cwd: SOURCE })) {
    const known = graph.get(nodeOf(file)) ?? [];
    graph.set(nodeOf(file), new Set([...known, ...importsOf(file).map(nodeOf)]));
  }
  return { nodeOf, graph };
}

const LEVELS = [(file) => file, (file) => file.split(sep, 2).join(sep)].map(graphOf);

function shortestWay(graph, from, to) {
  const ways = new Map([[from, [from]]]);
  for (const [node, way] of ways) {
    if (node === to) return way;
    for (const next of graph.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
}

export default {
  create: (context) => ({
    Program(node) {
      const file = relative(SOURCE, context.filename);
      for (const target of importsOf(file, context.sourceCode.text)) {
        for (const { nodeOf, graph } of LEVELS) {
          const way = shortestWay(graph, nodeOf(target), nodeOf(file));
          if (!way || way.length === 1) continue;
          const message = `These import each other in a circle: ${[...way, way[0]].join(" → ")}.`;
          context.report({ node, message });
          break;
        }
      }
    },
  }),
};
