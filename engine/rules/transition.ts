/** A law as a function of one block of cells, which is how HashLife runs many states. */
import type { BlockLaw, Law, Transition } from "./law.ts";
import { markedTransition } from "./marks.ts";
import { transitionOfRuleTable } from "./rule_table/rule_file.ts";

export function transitionOf(law: Law): Transition {
  switch (law.kind) {
    case "blocks":
      return dyingTransition(law);
    case "marks":
      return markedTransition(law);
    case "ruleTable":
      return transitionOfRuleTable(law.ruleTable);
    case "range":
      throw new Error("Larger than Life reaches beyond a block.");
  }
}

function dyingTransition({ lookup, states }: BlockLaw): Transition {
  return (block) => {
    const state = block[4];
    if (state > 1) return (state + 1) % states;
    let live = 0;
    for (let i = 0; i < 9; i++) live = live << 1 | (block[i] === 1 ? 1 : 0);
    return lookup[live] || 2 * state % states;
  };
}
