// Part of `npm run lint`. Within every folder of src, the files and subfolders must import each other in one direction
// only. That rules out cycles between files and between folders alike. Type imports and lazy imports count.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** @typedef {Map<string, Map<string, string>>} Graph From a file or folder, to a sibling, to one import that joins them. */

/** @param {string} file */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .map((path) => [`${path}.ts`, `${path}/index.ts`].find(existsSync) ?? path);
}

/** @param {string} root */
function graphOf(root) {
  /** @type {Graph} */
  const graph = new Map();
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  for (const file of paths.filter((path) => /\.(ts|svelte)$/.test(path)).map((path) => posix.join(root, path))) {
    for (const target of importsOf(file).filter((path) => path !== file)) {
      const fork = file.split('/').findIndex((part, i) => part !== target.split('/')[i]);
      const [from = '', to = ''] = [file, target].map((path) => path.split('/', fork + 1).join('/'));
      const edges = graph.get(from) ?? /** @type {Map<string, string>} */ (new Map());
      graph.set(from, edges.set(to, `${file} imports ${target}`));
    }
  }
  return graph;
}

/**
 * The imports that make up each cycle which a depth-first search meets.
 * @param {Graph} graph
 */
function cyclesIn(graph) {
  /** @type {string[][]} */
  const cycles = [];
  const seen = new Set();
  /** @type {(node: string, path: { from: string, reason: string }[]) => void} */
  const visit = (node, path) => {
    const start = path.findIndex(({ from }) => from === node);
    if (start >= 0) cycles.push(path.slice(start).map(({ reason }) => reason));
    if (seen.has(node)) return;
    seen.add(node);
    for (const [next, reason] of graph.get(node) ?? []) visit(next, [...path, { from: node, reason }]);
  };
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

const cycles = cyclesIn(graphOf(process.argv[2] ?? 'src'));
for (const cycle of cycles) console.error(`Import cycle:\n  ${cycle.join('\n  ')}`);
process.exitCode = cycles.length > 0 ? 1 : 0;
