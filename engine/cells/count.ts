import { countBits } from "./bits.ts";
import { clip } from "./clip.ts";
import type { Box } from "./geometry.ts";
import { populationOf } from "./tree.ts";
import type { Universe } from "./universe.ts";

export function populationIn({ tree }: Universe, box: Box): number {
  return clip(tree, box, {
    whole: (node) => populationOf(tree, node),
    leaf: (rowAt) => [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, y) => sum + countBits(rowAt(y)), 0),
    branch: (childAt) => childAt(0) + childAt(1) + childAt(2) + childAt(3),
  });
}
