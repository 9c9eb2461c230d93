/**
 * Gosper's HashLife. The cells are a quadtree in which equal nodes are one record, and each branch
 * remembers its result: its middle half, a quarter of its width in generations later. What repeats
 * in space or time is therefore worked out once.
 *
 * - A node is the number of a record, or 0 for empty space of any size. The root is centred on 0,0.
 * - All boards on a thread share the records. A branch is tagged with its law.
 * - A step is 2^n generations. The result of a node that is too wide for it is in a record of its
 *   own, with n in the tag, so a change of step forgets nothing.
 * - Where a rule alternates, a step from an odd generation is a single one, with its own tag.
 * - With an edge, it takes one generation at a time: it fills the places beyond the edge, steps,
 *   and cuts them off again. That needs leaves of many states.
 * - Room is made for records only between tries at a step. A try ends when there is none or time is
 *   up, and the next finds its way back through the results that it left.
 * - A collection keeps every board's root and unfinished step, and the results that were used last.
 */
import { rootOf } from "../../cells/tree.ts";
import type { Universe } from "../../cells/universe.ts";
import { hashLifeIsFull } from "../../limits.ts";
import { alternates } from "../../rules/law.ts";
import { isBounded } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import type { Stepper } from "../stepper.ts";
import { Edges } from "./edges.ts";
import { Future } from "./future.ts";
import { type Heap, THREAD_HEAP } from "./heap.ts";
import { UNKNOWN } from "./layout.ts";
import { type Leaves, leavesOf } from "./leaves.ts";
import { Nodes } from "./nodes.ts";
import { Populations } from "./population.ts";
import { Full } from "./records.ts";
import { levelOf, narrowed, widened } from "./root.ts";
import { StepSize } from "./step_size.ts";

export class HashLife implements Stepper {
  /** Its nodes count towards the heap's budget instead. */
  readonly bytes = 0;
  readonly #heap: Heap;
  readonly #leaves: Leaves;
  readonly #nodes: Nodes;
  readonly #future: Future;
  readonly #populations: Populations;
  readonly #edges: Edges | null;
  readonly #stepSize: StepSize;
  readonly #alternates: boolean;
  #root = 0;
  #level: number;
  #generation: number;
  /** Room for what cannot stop halfway: taking in cells, and filling an edge. */
  #needed = 0;
  #roots = () => [this.#root, ...this.#future.unfinished];

  /** Throws TooLarge if the heap has no room for the cells. */
  constructor({ universe, rule, generation }: World, heap: Heap = THREAD_HEAP) {
    this.#heap = heap;
    this.#leaves = leavesOf(rule);
    this.#nodes = new Nodes(heap.records, rule);
    this.#future = new Future(this.#nodes, this.#leaves);
    this.#populations = new Populations(heap.records, this.#leaves);
    this.#edges = isBounded(rule.topology) ? new Edges(this.#nodes, rule.topology) : null;
    // The base case takes this step for little more than the price of one generation.
    this.#stepSize = new StepSize(this.#leaves.level - 1);
    this.#alternates = alternates(rule);
    this.#generation = generation;
    this.#level = levelOf(universe);
    heap.join(this.#roots);
    try {
      this.#takeIn(universe);
    } catch (error) {
      heap.leave(this.#roots);
      throw error;
    }
  }

  /** Cells in any state but 0. It is counted without making a tree. */
  get population(): number {
    return this.#populations.of(this.#root, this.#level);
  }

  /** Throws TooLarge only before its first step, so that no generation goes uncounted. */
  run(generations: number, shouldStop: () => boolean = () => false): number {
    let taken = 0;
    let stopped = false;
    const stop = () => stopped ||= shouldStop();
    while (taken < generations) {
      if (this.#root === 0) return generations;
      checkTimeLimit();
      const parity = this.#alternates ? this.#generation % 2 : 0;
      const left = generations - taken;
      // Where a rule alternates, leave an odd generation for last, or the next step is short too.
      const span = this.#alternates && left > 1 ? left - left % 2 : left;
      const step = this.#edges ? 0 : this.#stepSize.next(parity || span);
      if (this.#makeRoom()) taken += this.#try(step, parity, stop);
      else if (step > 0) this.#retreat(step);
      else if (taken === 0) throw hashLifeIsFull(this.#heap.budget);
      else break;
      if (stop()) break;
    }
    return taken;
  }

  universe(): Universe {
    return this.#leaves.toUniverse(this.#nodes, this.#root, this.#level);
  }

  [Symbol.dispose](): void {
    this.#heap.leave(this.#roots);
  }

  /** This is not left to the first run, since a worker frees the cells that a job was given. */
  #takeIn(universe: Universe): void {
    const copy = () => {
      this.#root = this.#leaves.fromUniverse(this.#nodes, universe);
      return true;
    };
    this.#needed = 2 * rootOf(universe.tree);
    do {
      if (!this.#makeRoom()) throw hashLifeIsFull(this.#heap.budget);
    } while (!this.#unlessFull(copy));
  }

  /** Gives false if `work` runs out of records, and then asks for more room the next time. */
  #unlessFull(work: () => boolean): boolean {
    const { room } = this.#nodes.records;
    try {
      this.#needed = 0;
      return work();
    } catch (error) {
      if (!(error instanceof Full)) throw error;
      this.#needed = Math.ceil(1.5 * room);
      return false;
    }
  }

  #makeRoom(): boolean {
    const wanted = this.#future.reserve + this.#needed;
    return this.#heap.makeRoom(wanted) && !this.#heap.isOverShare(this.#roots);
  }

  /** A shorter step has less to keep while it is unfinished. */
  #retreat(step: number): void {
    this.#future.unfinished = [];
    this.#stepSize.shorten(step);
    this.#heap.collect();
  }

  /** Returns the generations taken: the whole step, or none. */
  #try(step: number, parity: number, shouldStop: () => boolean): number {
    if (!this.#unlessFull(() => this.#step(step, parity, shouldStop))) return 0;
    this.#stepSize.took(step, this.#future.work);
    this.#future.work = 0;
    this.#generation += 2 ** step;
    return 2 ** step;
  }

  #step(step: number, parity: number, shouldStop: () => boolean): boolean {
    const images = this.#edges?.imagesIn(this.#root, this.#level) ?? [];
    const reach = images.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
    // The result is the middle half, and must hold all that the cells can reach.
    const level = Math.max(this.#level, step + 1, Math.ceil(Math.log2(reach + 1)) + 1) + 2;
    let node = widened(this.#nodes, this.#root, this.#level, level);
    node = this.#edges?.withCells(node, level, images) ?? node;
    node = this.#future.of(node, level, step, parity, shouldStop);
    if (node === UNKNOWN) return false;
    node = this.#edges?.cropped(node, level - 1) ?? node;
    [this.#root, this.#level] = narrowed(this.#nodes, node, level - 1);
    return true;
  }
}
