import type { Point } from "./geometry.ts";
import { childOf, LEAF_SIZE, populationOf, rootOf, rowOf, type Tree } from "./tree.ts";
import { stateAt, type Universe } from "./universe.ts";

const SAMPLES = 256;
const known = new WeakMap<Universe, Uint16Array>();

/** How often each state occurs among a few cells that are evenly spread over the population. */
export function sampleStates(universe: Universe): Uint16Array {
  let counts = known.get(universe);
  if (counts) return counts;
  known.set(universe, counts = new Uint16Array(256));
  for (let i = 0.5; i < SAMPLES && universe.population > 0; i++) {
    counts[stateAt(universe, ...nthCell(universe.tree, i / SAMPLES * universe.population))]++;
  }
  return counts;
}

/** The cell that so many others come before, in the order of the tree. */
function nthCell(tree: Tree, before: number): Point {
  let [node, x, y] = [rootOf(tree), -tree.size / 2, -tree.size / 2];
  for (let half = tree.size / 2; half >= LEAF_SIZE; half /= 2) {
    let quadrant = 0;
    for (; quadrant < 3; quadrant++) {
      const population = populationOf(tree, childOf(tree, node, quadrant));
      if (before < population) break;
      before -= population;
    }
    node = childOf(tree, node, quadrant);
    x += (quadrant & 1) * half;
    y += (quadrant >> 1) * half;
  }
  let cell = 0;
  while (cell < 63 && (before -= rowOf(tree, node, cell >> 3) >> (cell & 7) & 1) >= 0) cell++;
  return [x + (cell & 7), y + (cell >> 3)];
}
