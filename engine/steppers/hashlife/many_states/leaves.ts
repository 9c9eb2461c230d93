/** With many states a leaf is 4 by 4 cells. Its first words are its quadrants, a byte a cell. */
import { countBits, nonzeroBytes } from "../../../cells/bits.ts";
import { type Law, stateDigitsOf } from "../../../rules/law.ts";
import type { Leaves } from "../leaves.ts";
import { baseCaseOf } from "./base_case.ts";
import { fromUniverse, toUniverse } from "./convert.ts";

export function manyStateLeaves(law: Law): Leaves {
  return {
    level: 2,
    baseCase: (memory, tag, hurry) => baseCaseOf(law, memory, tag, hurry),
    cellsIn: (word) => word && countBits(nonzeroBytes(word)),
    fromUniverse,
    toUniverse: (nodes, root, level) => toUniverse(nodes, root, level, stateDigitsOf(law)),
  };
}
