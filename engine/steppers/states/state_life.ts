/**
 * HashLife for cells of many states. It asks its law for the next state of a block of nine, so it
 * runs History, Super, rule tables and Generations alike. See hashlife/hashlife.ts for the idea.
 *
 * - Each board has its own nodes. When they are full, all but its cells are forgotten.
 * - A node remembers one result, for the step that it was last asked about.
 * - With an edge, it takes one generation at a time: it fills the places beyond the edge, steps,
 *   and cuts them off again.
 */
import type { Universe } from "../../cells/universe.ts";
import { MAX_STATE_NODES } from "../../limits.ts";
import { TooLarge } from "../../refusal.ts";
import { stateDigitsOf } from "../../rules/law.ts";
import { isBounded } from "../../rules/topology.ts";
import { transitionOf } from "../../rules/transition.ts";
import type { World } from "../../rules/world.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import { levelOf, narrowed, widened } from "../hashlife/root.ts";
import { StepSize } from "../hashlife/step_size.ts";
import type { Stepper } from "../stepper.ts";
import { fromUniverse, toUniverse } from "./convert.ts";
import { Edges } from "./edges.ts";
import { Future, Interrupted } from "./future.ts";
import { Full, Nodes } from "./nodes.ts";

/**
 * A soup's first long step multiplies its nodes by this, so a large one starts with short steps.
 */
const CHAOTIC_GROWTH = 64;
const TOO_VARIED = "These cells are too many and varied to run under a rule of many states.";

export class StateLife implements Stepper {
  readonly #nodes: Nodes;
  readonly #future: Future;
  readonly #edges: Edges | null;
  readonly #stepSize = new StepSize();
  readonly #digits: number;
  #root: number;
  #level: number;
  /** Whether the nodes have been collected since the last step that ended. */
  #isCollected = true;

  constructor({ universe, rule }: World, maxNodes: number = MAX_STATE_NODES) {
    this.#nodes = new Nodes(maxNodes);
    this.#future = new Future(this.#nodes, transitionOf(rule));
    this.#edges = isBounded(rule.topology) ? new Edges(this.#nodes, rule.topology) : null;
    this.#digits = stateDigitsOf(rule);
    this.#level = levelOf(universe);
    try {
      this.#root = fromUniverse(this.#nodes, universe);
    } catch (error) {
      this.#nodes.release();
      throw error instanceof Full ? new TooLarge(TOO_VARIED) : error;
    }
    this.#nodes.mustGrow = false;
    if (CHAOTIC_GROWTH * this.#nodes.count > maxNodes) this.#stepSize.shorten(1);
  }

  get bytes(): number {
    return this.#nodes.bytes;
  }

  /** Throws only before its first step, so that no generation goes uncounted. */
  run(generations: number, shouldStop: () => boolean = () => false): number {
    this.#future.shouldStop = shouldStop;
    let taken = 0;
    while (taken < generations) {
      if (this.#root === 0) return generations;
      checkTimeLimit();
      const step = this.#edges ? 0 : this.#stepSize.next(generations - taken);
      try {
        this.#step(step);
        taken += 2 ** step;
      } catch (error) {
        if (error instanceof Interrupted) break;
        if (!(error instanceof Full)) throw error;
        if (this.#makeRoom(step)) continue;
        if (taken > 0) break;
        throw new TooLarge(TOO_VARIED);
      }
      if (shouldStop()) break;
    }
    return taken;
  }

  universe(): Universe {
    return toUniverse(this.#nodes, this.#root, this.#level, this.#digits);
  }

  [Symbol.dispose](): void {
    if (this.bytes > 0) this.#nodes.release();
  }

  /**
   * Collects, and shortens a step that filled the nodes alone. If none could be shorter, the nodes
   * grow, however short of memory the process is. False if they are at their limit.
   */
  #makeRoom(step: number): boolean {
    const wasAlone = this.#isCollected;
    if (wasAlone && step === 0 && this.#nodes.count < this.#nodes.limit) {
      return this.#nodes.mustGrow = true;
    }
    this.#root = this.#nodes.collect(this.#root);
    this.#isCollected = true;
    if (wasAlone) this.#stepSize.shorten(step);
    return !wasAlone || step > 0;
  }

  #step(step: number): void {
    const images = this.#edges?.imagesIn(this.#root, this.#level) ?? [];
    const reach = images.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
    // The result is the middle half, and must hold all that the cells can reach.
    const level = Math.max(this.#level, step + 1, Math.ceil(Math.log2(reach + 1)) + 1) + 2;
    let node = widened(this.#nodes, this.#root, this.#level, level);
    node = this.#edges?.withCells(node, level, images) ?? node;
    node = this.#future.of(node, level, step);
    node = this.#edges?.cropped(node, level - 1) ?? node;
    [this.#root, this.#level] = narrowed(this.#nodes, node, level - 1);
    this.#stepSize.took(step, this.#future.work);
    this.#future.work = 0;
    this.#isCollected = false;
    this.#nodes.mustGrow = false;
  }
}
