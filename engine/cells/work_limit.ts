import { TooLarge } from "../refusal.ts";
import { checkTimeLimit } from "../time_limit.ts";
import { countNodes, type Tree } from "./tree.ts";

/** The steps that remembering a result counts as, for its time and its memory. */
export const REMEMBERING = 8;
/** Any work may take this many steps, which is about a third of a second. */
const LEAST_STEPS = 2_000_000;
/** The further steps allowed for each node. Scattered cells need up to ten. */
const STEPS_A_NODE = 16;
const STEPS_A_CHECK = 4096;

/**
 * Limits the steps of an operation on trees. Combining two trees can meet every pair of their
 * nodes, so a small file with a few thousand well-shared nodes could take minutes.
 */
export class WorkLimit {
  #left: number;

  constructor(...trees: Tree[]) {
    this.#left = trees.reduce((sum, tree) => sum + STEPS_A_NODE * countNodes(tree), LEAST_STEPS);
  }

  spend(steps: number): void {
    if (this.#left % STEPS_A_CHECK < steps) checkTimeLimit();
    if ((this.#left -= steps) >= 0) return;
    throw new TooLarge(
      "These cells are too intricate for that: their repeated parts would fall out of line.",
    );
  }
}
