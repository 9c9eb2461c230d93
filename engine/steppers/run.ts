/**
 * Runs a world on whichever stepper suits it. Tiles suit chaos and HashLife suits regularity, and
 * nothing short of trying tells which a pattern is. So now and then, ever more rarely, the other
 * stepper gets a trial from the same cells, and takes over if it gains generations faster.
 *
 * There are no trials with an edge, or where a law has only one stepper: see `steppersOf`.
 *
 * A run holds on to no world that it was given or gave out, so those can be garbage-collected.
 */
import { MAX_STATE_NODES } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { type StepperKind, steppersOf } from "../rules/law.ts";
import { isBounded } from "../rules/topology.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import { type Heap, THREAD_HEAP } from "./hashlife/heap.ts";
import { RangeLife } from "./ranges/range_life.ts";
import { Repeating } from "./repeating.ts";
import { BYTES_A_NODE } from "./states/nodes.ts";
import { StateLife } from "./states/state_life.ts";
import type { Stepper } from "./stepper.ts";
import { Tiles } from "./tiles/tiles.ts";

/** The shortest trial, in milliseconds. */
const LEAST_TRIAL = 4;
/** The next trial comes when the leader's time has grown by this factor, and gets a share of it. */
const BACK_OFF = 4;
const TRIAL_SHARE = 1 / 6;
/** Handing cells over takes time, so the first trial waits a millisecond per this many bytes. */
const BYTES_A_MILLISECOND = 2000;
/**
 * Tiles keep their pace, but HashLife gathers speed. So if tiles would need over HOPELESS ms to
 * reach the goal, HashLife's trial lasts at least RUN_UP ms, and its pace counts PROMISE times.
 */
const HOPELESS = 20_000;
const RUN_UP = 60;
const PROMISE = 10;

/**
 * A stepper that has `gained` generations in the milliseconds `spent`. Once it has spent what is
 * `allowed`, `#review` decides which stepper goes on.
 */
interface Runner {
  readonly kind: StepperKind;
  readonly stepper: Stepper;
  generation: number;
  gained: number;
  spent: number;
  allowed: number;
}

export class Run implements Disposable {
  #clock: () => number;
  #heap: Heap;
  #setting: Omit<World, "universe" | "generation">;
  #first: number;
  #told: number;
  #leader: Runner;
  #rival: Runner | null = null;
  /** The tiles' latest pace in generations a millisecond. A faster HashLife faces no trial. */
  #tilePace = Infinity;
  /** A jump keeps its first goal, and skips trials near it. A playing board's goal moves on. */
  #firstGoal?: number;

  /** `clock` gives milliseconds. */
  constructor(world: World, clock: () => number, heap: Heap = THREAD_HEAP) {
    const { universe: { population, bytes }, generation, ...setting } = world;
    this.#clock = clock;
    this.#heap = heap;
    this.#setting = setting;
    this.#first = this.#told = generation;
    // Many cells in few nodes are regular, and would take many tiles.
    const isRegular = population > 20 * bytes && this.#hasChoice;
    this.#leader = this.#start(isRegular ? "hashLife" : steppersOf(world.rule)[0], world);
  }

  get generation(): number {
    return this.#leader.generation;
  }

  get hasMoved(): boolean {
    return this.generation !== this.#first;
  }

  /** Whether it has moved since its world was last asked for. */
  get hasNews(): boolean {
    return this.generation !== this.#told;
  }

  get bytes(): number {
    return this.#leader.stepper.bytes + (this.#rival?.stepper.bytes ?? 0);
  }

  get #hasChoice(): boolean {
    const { rule } = this.#setting;
    return steppersOf(rule).length > 1 && !isBounded(rule.topology);
  }

  /** Goes towards a generation for about so many milliseconds. */
  advance(goal: number, milliseconds: number): void {
    checkGeneration(goal);
    this.#firstGoal ??= goal;
    if (this.#rival && this.#rival.generation > goal) this.#endTrial(false);
    const end = this.#clock() + milliseconds;
    while (this.generation < goal) {
      const runner = this.#rival ?? this.#leader;
      try {
        this.#step(runner, goal, end);
      } catch (error) {
        this.#recover(runner, error);
        continue;
      }
      if (runner.generation === goal) this.#endTrial(true);
      else if (runner.spent >= runner.allowed) this.#review(goal);
      if (this.#clock() >= end) return;
    }
  }

  world(): World {
    this.#told = this.generation;
    return this.#takeOut();
  }

  #takeOut(): World {
    const { stepper, generation } = this.#leader;
    return { ...this.#setting, universe: stepper.universe(), generation };
  }

  [Symbol.dispose](): void {
    this.#endTrial(false);
    this.#leader.stepper[Symbol.dispose]();
  }

  #start(kind: StepperKind, world: World): Runner {
    const { generation, universe } = world;
    const allowed = LEAST_TRIAL + universe.bytes / BYTES_A_MILLISECOND;
    try {
      const bare = this.#stepperOf(kind, world);
      const stepper = isBounded(world.rule.topology) ? new Repeating(bare) : bare;
      return { kind, stepper, generation, gained: 0, spent: 0, allowed };
    } catch (error) {
      if (!(error instanceof TooLarge) || kind === "hashLife" || !this.#hasChoice) throw error;
      this.#tilePace = 0;
      return this.#start("hashLife", world);
    }
  }

  #stepperOf(kind: StepperKind, world: World): Stepper {
    if (kind === "tiles") return new Tiles(world);
    const { rule } = world;
    if (rule.kind === "range") return new RangeLife(world, rule);
    if (rule.kind === "blocks" && rule.states === 2) return new HashLife(world, this.#heap);
    return new StateLife(world, Math.min(MAX_STATE_NODES, this.#heap.budget / BYTES_A_NODE));
  }

  #step(runner: Runner, goal: number, end: number): void {
    const start = this.#clock();
    const until = Math.min(end, start + runner.allowed - runner.spent);
    const taken = runner.stepper.run(goal - runner.generation, () => this.#clock() >= until);
    runner.generation += taken;
    runner.gained += taken;
    runner.spent += this.#clock() - start;
  }

  /** If tiles run out of room, HashLife takes over. A rival that does so loses its trial. */
  #recover(runner: Runner, error: unknown): void {
    if (!(error instanceof TooLarge)) throw error;
    if (runner.kind === "tiles") this.#tilePace = 0;
    if (runner === this.#rival) return this.#endTrial(false);
    if (runner.kind === "hashLife" || !this.#hasChoice) throw error;
    this.#rival = this.#start("hashLife", this.#takeOut());
    this.#endTrial(true);
  }

  /** When a runner has spent its allowed time: judges the trial, or else may start one. */
  #review(goal: number): void {
    const leader = this.#leader;
    const rival = this.#rival;
    const remaining = goal - leader.generation;
    const paceOf = ({ gained, spent }: Runner) => gained / spent;
    const [tiles, hashLife] = leader.kind === "tiles" ? [leader, rival] : [rival, leader];
    if (tiles) this.#tilePace = paceOf(tiles);
    const isHopeless = remaining / this.#tilePace > HOPELESS;
    const promise = isHopeless ? PROMISE : 1;
    const isHashLifeBetter = hashLife && promise * paceOf(hashLife) >= this.#tilePace;
    if (rival) return this.#endTrial(isHashLifeBetter === (rival === hashLife));

    leader.allowed = BACK_OFF * leader.spent;
    const isNearlyThere = goal === this.#firstGoal && remaining / paceOf(leader) < leader.spent;
    if (!this.#hasChoice || isNearlyThere || isHashLifeBetter) return;
    const least = tiles && isHopeless ? RUN_UP : LEAST_TRIAL;
    const allowed = Math.max(least, TRIAL_SHARE * leader.spent);
    try {
      const started = this.#start(tiles ? "hashLife" : "tiles", this.#takeOut());
      if (started.kind === leader.kind) started.stepper[Symbol.dispose]();
      else this.#rival = { ...started, allowed };
    } catch (error) {
      // Cells that the other stepper has no room for stay where they are.
      if (!(error instanceof TooLarge)) throw error;
    }
  }

  #endTrial(rivalWins: boolean): void {
    if (!this.#rival) return;
    const [winner, loser] = rivalWins ? [this.#rival, this.#leader] : [this.#leader, this.#rival];
    winner.allowed = this.#leader.allowed;
    loser.stepper[Symbol.dispose]();
    [this.#leader, this.#rival] = [winner, null];
  }
}
