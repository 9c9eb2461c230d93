import { TooLarge } from "../refusal.ts";
import { checkTimeLimit } from "../time_limit.ts";
import { countNodes, type Tree } from "./tree.ts";

/** In steps. To remember a result takes about as long as so many, and takes memory too. */
export const REMEMBERING = 8;
/** About a third of a second. */
const LEAST_STEPS = 2_000_000;
/** Scattered cells take up to ten. */
const STEPS_A_NODE = 16;
const STEPS_A_CHECK = 4096;

/**
 * The steps that work on some trees may take. Work that pairs nodes up can meet every pair of them,
 * so a few thousand well-shared nodes could keep it busy for minutes.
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
