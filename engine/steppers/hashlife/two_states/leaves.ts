/**
 * With two states a leaf is 16 by 16 cells. Word i holds row i of its quadrants, a byte for each.
 */
import { countBits } from "../../../cells/bits.ts";
import { universeOf } from "../../../cells/universe.ts";
import type { BlockLaw } from "../../../rules/law.ts";
import { instantiate } from "../../kernel.ts";
import type { BaseCase, Leaves } from "../leaves.ts";
import { baseCaseFor } from "./base_case.ts";
import { fromTree, LEAF_LEVEL, toTree } from "./convert.ts";

export function twoStateLeaves(law: BlockLaw): Leaves {
  const module = baseCaseFor(law);
  return {
    level: LEAF_LEVEL,
    baseCase: (memory) => instantiate<BaseCase>(module, { memory }),
    cellsIn: countBits,
    fromUniverse: (nodes, { tree }) => fromTree(nodes, tree),
    toUniverse: (nodes, root, level) => universeOf(toTree(nodes, root, level)),
  };
}
