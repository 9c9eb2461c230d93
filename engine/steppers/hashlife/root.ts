import { MIN_ROOT_SIZE } from "../../cells/tree.ts";
import type { Universe } from "../../cells/universe.ts";
import type { Nodes } from "./nodes.ts";

const MIN_LEVEL = Math.log2(MIN_ROOT_SIZE);

export function levelOf({ tree }: Universe): number {
  return Math.round(Math.log2(tree.size));
}

/** The same cells in the middle of a node of a higher level. */
export function widened(nodes: Nodes, root: number, level: number, toLevel: number): number {
  if (level === toLevel) return root;
  const quarter = (outer: number) =>
    nodes.joinOf(level, (inner) => inner === 3 - outer ? nodes.child(root, outer, level) : 0);
  return widened(nodes, nodes.joinOf(level + 1, quarter), level + 1, toLevel);
}

/** The same cells without their empty rims. */
export function narrowed(nodes: Nodes, root: number, level: number): [number, level: number] {
  if (level <= MIN_LEVEL) return [root, level];
  const inner = (i: number) => nodes.child(nodes.child(root, i, level), 3 - i, level - 1);
  const middle = nodes.joinOf(level - 1, inner);
  const isRimEmpty = widened(nodes, middle, level - 1, level) === root;
  return isRimEmpty ? narrowed(nodes, middle, level - 1) : [root, level];
}
