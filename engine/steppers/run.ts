/**
 * Runs a world on whichever stepper suits it. Tiles suit chaos and HashLife suits regularity, and
 * nothing short of trying tells which a pattern is. So the two race, in turns. A turn goes to the
 * one that promises to arrive sooner, and now and then, ever more rarely, to the other as a trial.
 * The run is at the generation of whichever is ahead.
 *
 * A trial starts from the cells of that generation. But a HashLife that is not far behind goes on
 * from where it is, since what it has learnt is worth more than the generations that it lacks.
 *
 * There is no race where a world has only one stepper (see `steppersOf`), nor with an edge, where
 * HashLife is slow. Race or not, a stepper that has no room for the cells leaves them to the other.
 *
 * A run holds on to no world that it was given or gave out, so those can be garbage-collected.
 */
import { TooLarge } from "../refusal.ts";
import { isBounded } from "../rules/topology.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { type StepperKind, steppersOf } from "./choices.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import { type Heap, THREAD_HEAP } from "./hashlife/heap.ts";
import { allowanceBeside, favoursHashLife, RUN_UP, timeOfHashLife, timeOfTiles } from "./race.ts";
import { RangeLife } from "./ranges/range_life.ts";
import { Repeating } from "./repeating.ts";
import { Runner } from "./runner.ts";
import { isShortOfMemory } from "./spare_memory.ts";
import type { Stepper } from "./stepper.ts";
import { Tiles } from "./tiles/tiles.ts";

/** The shortest trial, in milliseconds. Handing cells over adds one for every so many bytes. */
const LEAST_TRIAL = 6;
const BYTES_A_MILLISECOND = 4000;
/** The next trial comes when the run's time has grown by this factor. */
const BACK_OFF = 2.5;
/** HashLife faces no trial while it is so many times as fast as tiles last were. */
const SAFE_LEAD = 8;
/** A HashLife that is not the favourite is dropped once tiles have come so many times as far. */
const FAR_BEHIND = 8;

interface Options {
  /** The generation that it is first asked for, if that is known. */
  readonly goal?: number;
  readonly heap?: Heap;
}

export class Run implements Disposable {
  readonly #clock: () => number;
  readonly #heap: Heap;
  readonly #setting: Omit<World, "universe" | "generation">;
  /** The generation at which it began. */
  readonly #first: number;
  /** A jump keeps its first goal. A playing board's goal moves on. */
  readonly #firstGoal?: number;
  readonly #hasTwoSteppers: boolean;
  readonly #isRace: boolean;
  readonly #runners = new Map<StepperKind, Runner>();
  /** The generation of the world that it last gave out. */
  #givenOut: number;
  /** Whose turn it is. */
  #turn: StepperKind;
  /**
   * The time of all turns so far, and what it will be when a trial ends and the next one begins.
   */
  #spent = 0;
  #trialEnd = 0;
  #nextTrial: number;
  /** The shortest trial for the cells as they were last seen. */
  #leastTrial = 0;
  /** The pace of tiles when they last ran. It is 0 if they had no room. */
  #tilePace = Infinity;

  /** `clock` gives milliseconds. */
  constructor(world: World, clock: () => number, { goal, heap = THREAD_HEAP }: Options = {}) {
    const { universe, generation, ...setting } = world;
    const kinds = steppersOf(world);
    this.#clock = clock;
    this.#heap = heap;
    this.#setting = setting;
    this.#first = this.#givenOut = generation;
    this.#firstGoal = goal;
    this.#hasTwoSteppers = kinds.length > 1;
    this.#isRace = this.#hasTwoSteppers && !isBounded(world.rule.topology);
    const isHashLifeFirst = this.#isRace && favoursHashLife(universe, (goal ?? 0) - generation);
    this.#turn = isHashLifeFirst ? "hashLife" : kinds[0];
    if (!this.#hasTwoSteppers) this.#start(this.#turn, world);
    else if (!this.#tryToStart(this.#turn, world)) this.#start(otherThan(this.#turn), world);
    this.#nextTrial = this.#leastTrial + (this.#turn === "hashLife" ? RUN_UP : 0);
  }

  get generation(): number {
    return this.#ahead.generation;
  }

  get hasMoved(): boolean {
    return this.generation !== this.#first;
  }

  /** Whether it has moved since its world was last asked for. */
  get hasNews(): boolean {
    return this.generation !== this.#givenOut;
  }

  get bytes(): number {
    return this.#runners.values().reduce((sum, { stepper }) => sum + stepper.bytes, 0);
  }

  /** Goes towards a generation for about so many milliseconds. */
  advance(goal: number, milliseconds: number): void {
    checkGeneration(goal);
    const end = this.#clock() + milliseconds;
    while (this.generation < goal) {
      if (this.#isRace && this.#spent >= this.#trialEnd) this.#chooseTurn(goal);
      const runner = this.#runners.get(this.#turn)!;
      const { spent } = runner;
      try {
        runner.run(goal, end - this.#clock());
      } catch (error) {
        this.#recover(error);
        continue;
      }
      this.#spent += runner.spent - spent;
      if (this.#clock() >= end) return;
    }
  }

  world(): World {
    this.#givenOut = this.generation;
    return this.#latestWorld();
  }

  [Symbol.dispose](): void {
    for (const { stepper } of this.#runners.values()) stepper[Symbol.dispose]();
  }

  get #ahead(): Runner {
    return this.#runners.values().reduce((a, b) => b.generation > a.generation ? b : a);
  }

  #latestWorld(): World {
    const { stepper, generation } = this.#ahead;
    return { ...this.#setting, universe: stepper.universe(), generation };
  }

  /** Gives the turn to a new stepper, in place of any of its kind. */
  #start(kind: StepperKind, world: World): void {
    this.#leastTrial = LEAST_TRIAL + world.universe.bytes / BYTES_A_MILLISECOND;
    const bare = this.#stepperOf(kind, world);
    const hasEdge = isBounded(world.rule.topology);
    const stepper = hasEdge || kind === "ranges" ? new Repeating(bare, !hasEdge) : bare;
    this.#drop(kind);
    this.#runners.set(kind, new Runner(stepper, world.generation, this.#clock));
    this.#turn = kind;
  }

  /** Like `#start`, but says false if the stepper has no room for the cells. */
  #tryToStart(kind: StepperKind, world: World): boolean {
    try {
      this.#start(kind, world);
      return true;
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      if (kind === "tiles") this.#tilePace = 0;
      return false;
    }
  }

  #stepperOf(kind: StepperKind, world: World): Stepper {
    if (kind === "tiles") return new Tiles(world);
    const { rule } = world;
    return rule.kind === "range" ? new RangeLife(world, rule) : new HashLife(world, this.#heap);
  }

  #drop(kind: StepperKind): void {
    this.#runners.get(kind)?.stepper[Symbol.dispose]();
    this.#runners.delete(kind);
  }

  /** Hands over to the other stepper when one runs out of room. Throws if both have. */
  #recover(error: unknown): void {
    if (!(error instanceof TooLarge) || !this.#hasTwoSteppers) throw error;
    const [failed, other] = [this.#turn, otherThan(this.#turn)];
    if (failed === "tiles") this.#tilePace = 0;
    const isOtherAsFar = this.#runners.get(other)?.generation === this.generation;
    if (!isOtherAsFar && other === "tiles" && this.#tilePace === 0) throw error;
    if (!isOtherAsFar) this.#start(other, this.#latestWorld());
    this.#drop(failed);
    this.#turn = other;
    this.#nextTrial = BACK_OFF * this.#spent + this.#leastTrial;
  }

  #chooseTurn(goal: number): void {
    // A playing board is expected to go on for a while yet.
    const isJump = goal === this.#firstGoal;
    const horizon = isJump ? goal : Math.max(goal, 3 * this.generation - 2 * this.#first);
    this.#judge(horizon);
    if (this.#spent < this.#nextTrial) return;
    const length = this.#turn === "tiles" ? this.#tryHashLife(horizon) : this.#tryTiles(horizon);
    this.#trialEnd = this.#spent + length;
    this.#nextTrial = BACK_OFF * Math.max(this.#trialEnd, this.#leastTrial);
  }

  /** Gives the turn to the favourite, and drops the other if it is no use any more. */
  #judge(goal: number): void {
    const [tiles, hashLife] = [this.#runners.get("tiles"), this.#runners.get("hashLife")];
    if (!tiles || !hashLife) return;
    this.#tilePace = tiles.pace;
    if (timeOfHashLife(hashLife, goal, tiles) <= timeOfTiles(tiles, goal)) {
      this.#turn = "hashLife";
      const isAhead = hashLife.generation > tiles.generation;
      if (isAhead && hashLife.spent > tiles.spent) this.#drop("tiles");
    } else {
      this.#turn = "tiles";
      const isFarBehind = FAR_BEHIND * hashLife.gained < tiles.generation - hashLife.first;
      const isBehind = hashLife.generation <= tiles.generation;
      if (goal === this.#firstGoal ? isFarBehind : isBehind) this.#drop("hashLife");
    }
  }

  /** Begins a trial of HashLife if that is worthwhile, and gives its length, or else 0. */
  #tryHashLife(goal: number): number {
    if (isShortOfMemory()) return 0;
    const tiles = this.#runners.get("tiles")!;
    const kept = this.#runners.get("hashLife");
    if (goal === this.#firstGoal && timeOfTiles(tiles, goal) < RUN_UP + tiles.spent / 2) return 0;
    if (!kept && !this.#tryToStart("hashLife", this.#latestWorld())) return 0;
    this.#turn = "hashLife";
    return Math.max(this.#leastTrial, allowanceBeside(tiles, goal) - (kept?.spent ?? 0));
  }

  /** Begins a trial of tiles if that is worthwhile, and gives its length, or else 0. */
  #tryTiles(goal: number): number {
    const hashLife = this.#runners.get("hashLife")!;
    const isSafe = hashLife.pace >= SAFE_LEAD * this.#tilePace;
    const isNearlyThere = goal === this.#firstGoal &&
      timeOfHashLife(hashLife, goal) < RUN_UP + hashLife.spent / 2;
    if (isSafe || isNearlyThere || this.#runners.has("tiles")) return 0;
    return this.#tryToStart("tiles", this.#latestWorld()) ? this.#leastTrial : 0;
  }
}

function otherThan(kind: StepperKind): StepperKind {
  return kind === "tiles" ? "hashLife" : "tiles";
}
