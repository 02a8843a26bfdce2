/** The limits on one scenario file, which together bound the time and the memory that it can take. */
import { findNodeAtLocation, type Node } from 'jsonc-parser';

export const MAX_FILE_BYTES = 4_000_000;
export const MAX_VALUES = 300_000;
export const MAX_DEPTH = 64;
/** It also limits the fields of any object, since no object has more than one field for each seat. */
export const MAX_SEATS = 100;
/** Limits a name, which every report repeats, and a seed, which the dice hash again and again. */
export const MAX_TEXT_LENGTH = 200;
/** In seats × (phases + moves), as `workIn` counts them. */
export const MAX_WORK = 500_000;
export const MAX_REPORT_BYTES = 20_000_000;

export const withCommas = (count: number) => count.toLocaleString('en');

const partsOf = (node: Node, field: string) => findNodeAtLocation(node, [field])?.children ?? [];
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function workInScenario(scenario: Node): number {
  const steps = sum(partsOf(scenario, 'phases').map((phase) => 1 + partsOf(phase, 'moves').length));
  return partsOf(scenario, 'seats').length * steps;
}

/** Seats × (phases + moves), over all of a file's scenarios. It takes any JSON, so it can run before the other checks. */
export const workIn = (tree: Node) => sum((tree.type === 'array' ? (tree.children ?? []) : [tree]).map(workInScenario));
