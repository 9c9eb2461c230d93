import { loop, set } from "../wat.ts";
import { CHILDREN, inList, prefetch, wordOf } from "./layout.ts";

/**
 * WebAssembly text for a base case. It runs `body` for each of the first `$count` entries of
 * CHILDREN, with its leaves in `$nw` to `$se`.
 */
export function forEachSquare(body: string): string {
  const each = (body: string) => loop("i", 1, "count", body);
  const leaves = [0, 1, 2, 3].map((quadrant) => `(i32.load ${inList(CHILDREN, 4, quadrant)})`);
  const firstWords = leaves.map((leaf) => wordOf(leaf, 0)).reduce((a, b) => `(i32.or ${a} ${b})`);
  const named = ["nw", "ne", "sw", "se"].map((name, i) => set(name, leaves[i])).join("");
  return prefetch(each, firstWords) + each(named + body);
}
