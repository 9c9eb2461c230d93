/**
 * Gosper's HashLife, for two states without an edge. The cells are a quadtree in which equal nodes
 * are one record, and each branch remembers its result: its middle half, a quarter of its width in
 * generations later. What repeats in space or time is therefore worked out once.
 *
 * - A node is the number of a record, or 0 for empty space of any size. The root is centred on 0,0.
 * - All boards on a thread share the records. A branch is tagged with its board, so it has one rule.
 * - A step is 2^n generations. The result of a node that is too wide for it is in a record of its
 *   own, with n in the tag, so a change of step forgets nothing.
 * - Where a rule alternates, a step from an odd generation is a single one, with its own tag.
 * - Room is made for records only between tries at a step. A try ends when there is
 *   none or time is up, and the next finds its way back through the results that it left.
 * - A collection keeps every board's root and unfinished step, and the results that were used last.
 */
import { rootOf } from "../../cells/tree.ts";
import { type Universe, universeOf } from "../../cells/universe.ts";
import { hashLifeIsFull } from "../../limits.ts";
import { alternates } from "../../rules/law.ts";
import type { World } from "../../rules/world.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import type { Stepper } from "../stepper.ts";
import { baseCaseOf } from "./base_case.ts";
import { fromTree, toTree } from "./convert.ts";
import { Future, RESERVE } from "./future.ts";
import { type Heap, THREAD_HEAP } from "./heap.ts";
import { Nodes } from "./nodes.ts";
import { UNKNOWN } from "./records.ts";
import { levelOf, narrowed, widened } from "./root.ts";
import { StepSize } from "./step_size.ts";

export class HashLife implements Stepper {
  #heap: Heap;
  #nodes: Nodes;
  #future: Future;
  #stepSize = new StepSize();
  /** UNKNOWN until the first run, so that a board that does not fit can still give its cells. */
  #root = UNKNOWN;
  #level: number;
  #generation: number;
  #alternates: boolean;
  /** The cells, while the root is UNKNOWN. */
  #universe?: Universe;
  #roots = () => [this.#root, ...this.#future.unfinished()];

  constructor({ universe, rule, generation }: World, heap: Heap = THREAD_HEAP) {
    if (rule.kind !== "blocks") throw new Error(`Two-state HashLife cannot run ${rule.name}.`);
    const baseCase = baseCaseOf(rule);
    this.#heap = heap;
    this.#nodes = new Nodes(heap.join(this.#roots));
    this.#future = new Future(this.#nodes, baseCase);
    this.#universe = universe;
    this.#generation = generation;
    this.#alternates = alternates(rule);
    this.#level = levelOf(universe);
  }

  /** Only the cells that it has yet to take in. Its nodes count towards the heap's budget. */
  get bytes(): number {
    return this.#universe?.bytes ?? 0;
  }

  /** Throws TooLarge only before its first step, so that no generation goes uncounted. */
  run(generations: number, shouldStop: () => boolean): number {
    let taken = 0;
    let stopped = false;
    const stop = () => {
      checkTimeLimit();
      return stopped ||= shouldStop();
    };
    while (taken < generations) {
      if (this.#root === 0) return generations;
      const parity = this.#alternates ? this.#generation % 2 : 0;
      const left = generations - taken;
      // Where a rule alternates, leave an odd generation for last, or the next step is short too.
      const span = this.#alternates && left > 1 ? left - left % 2 : left;
      const step = this.#stepSize.next(parity || span);
      if (this.#makeRoom()) taken += this.#try(step, parity, stop);
      else if (step > 0 && this.#root !== UNKNOWN) this.#retreat(step);
      else if (taken === 0) throw hashLifeIsFull(this.#heap.budget);
      else break;
      if (stop()) break;
    }
    return taken;
  }

  universe(): Universe {
    return this.#universe ?? universeOf(toTree(this.#nodes, this.#root, this.#level));
  }

  [Symbol.dispose](): void {
    this.#heap.leave(this.#roots);
  }

  /** Says whether the board has room to go on. The first time, that means for all its cells. */
  #makeRoom(): boolean {
    if (this.#root === UNKNOWN) {
      const { tree } = this.universe();
      if (!this.#heap.makeRoom(2 * rootOf(tree))) return false;
      this.#root = fromTree(this.#nodes, tree);
      this.#universe = undefined;
    }
    return this.#heap.makeRoom(RESERVE) && !this.#heap.isOverShare(this.#roots);
  }

  /** A shorter step has less to keep while it is unfinished. */
  #retreat(step: number): void {
    this.#future.abandon();
    this.#stepSize.shorten(step);
    this.#heap.collect();
  }

  /** Returns the generations taken: the whole step, or none. */
  #try(step: number, parity: number, shouldStop: () => boolean): number {
    // The result is the middle half, and must hold all that the cells can reach.
    const level = Math.max(this.#level, step + 1) + 2;
    const node = widened(this.#nodes, this.#root, this.#level, level);
    const result = this.#future.of(node, level, step, parity, shouldStop);
    if (result === UNKNOWN) return 0;
    [this.#root, this.#level] = narrowed(this.#nodes, result, level - 1);
    this.#stepSize.took(step, this.#future.work);
    this.#future.work = 0;
    this.#generation += 2 ** step;
    return 2 ** step;
  }
}
