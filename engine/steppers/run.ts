/**
 * Runs a world on whichever stepper suits it. Tiles suit chaos and HashLife suits regularity, and
 * nothing short of trying tells which a pattern is. So now and then, ever more rarely, the other
 * stepper gets a trial from the same cells, and takes over if it promises to arrive sooner.
 *
 * There are no trials with an edge, or where a law has only one stepper: see `steppersOf`.
 *
 * A run holds on to no world that it was given or gave out, so those can be garbage-collected.
 */
import { TooLarge } from "../refusal.ts";
import { isBounded } from "../rules/topology.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { type StepperKind, steppersOf } from "./choices.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import { type Heap, THREAD_HEAP } from "./hashlife/heap.ts";
import { RangeLife } from "./ranges/range_life.ts";
import { Repeating } from "./repeating.ts";
import { Runner } from "./runner.ts";
import type { Stepper } from "./stepper.ts";
import { Tiles } from "./tiles/tiles.ts";

/** The shortest turn, in milliseconds. Handing cells over adds one for every so many bytes. */
const LEAST_TURN = 3;
const BYTES_A_MILLISECOND = 4000;
/** The next trial comes when the leader's time has grown by this factor, and gets a share of it. */
const BACK_OFF = 3;
const TRIAL_SHARE = 1 / 8;
/**
 * Tiles show their pace at once, but HashLife gathers speed. So where tiles have far to go, its
 * trial may take GOAL_SHARE of the time that they still need. It takes no more than RUN_UP ms and
 * LONGEST_TRIAL times what they have had, since chaos may soon burn out.
 */
const GOAL_SHARE = 1 / 5;
const RUN_UP = 60;
const LONGEST_TRIAL = 2;
/** The longer HashLife has left to gather speed, the more its pace counts: up to so many times. */
const MOST_PROMISE = 16;
/** HashLife faces no trial while it is so many times as fast as tiles last were. */
const SAFE_LEAD = 8;
/**
 * HashLife goes first if the generations times the cells are more than this, for which tiles might
 * take ten seconds. Beyond MOST_CELLS, a wrong start would cost as much more as the whole run does.
 */
const BEYOND_TILES = 2 ** 33;
const MOST_CELLS = 2 ** 19;

interface Options {
  /** The generation that it is first asked for, if that is known. */
  readonly goal?: number;
  readonly heap?: Heap;
}

export class Run implements Disposable {
  readonly #clock: () => number;
  readonly #heap: Heap;
  readonly #setting: Omit<World, "universe" | "generation">;
  readonly #first: number;
  readonly #hasChoice: boolean;
  #told: number;
  #leader: Runner;
  /** The stepper that is on trial. */
  #rival: Runner | null = null;
  /** The pace of tiles when they last ran. It is 0 if they had no room. */
  #tilePace = Infinity;
  /** The shortest turn for the cells as they were last seen. */
  #leastTurn = 0;
  /** A jump keeps its first goal, and skips trials near it. A playing board's goal moves on. */
  readonly #firstGoal?: number;

  /** `clock` gives milliseconds. */
  constructor(world: World, clock: () => number, { goal, heap = THREAD_HEAP }: Options = {}) {
    const { universe: { population, bytes }, generation, ...setting } = world;
    const kinds = steppersOf(world);
    this.#clock = clock;
    this.#heap = heap;
    this.#setting = setting;
    this.#first = this.#told = generation;
    this.#hasChoice = kinds.length > 1 && !isBounded(world.rule.topology);
    this.#firstGoal = goal;
    // Many cells in few nodes are regular, and would take many tiles.
    const isRegular = population > 20 * bytes;
    const distance = (goal ?? generation) - generation;
    const isFar = distance * Math.min(population, MOST_CELLS) > BEYOND_TILES;
    const favoursHashLife = this.#hasChoice && (isRegular || isFar);
    this.#leader = this.#start(favoursHashLife ? "hashLife" : kinds[0], world);
    this.#leader.beginTurn(this.#leastTurn + (favoursHashLife ? RUN_UP : 0));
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

  /** Goes towards a generation for about so many milliseconds. */
  advance(goal: number, milliseconds: number): void {
    checkGeneration(goal);
    if (this.#rival && this.#rival.generation > goal) this.#endTrial(false);
    const end = this.#clock() + milliseconds;
    while (this.generation < goal) {
      const runner = this.#rival ?? this.#leader;
      try {
        runner.run(goal, end);
      } catch (error) {
        this.#recover(runner, error);
        continue;
      }
      if (runner.generation === goal) this.#endTrial(true);
      else if (runner.isTurnOver && this.#rival) this.#judgeTrial(this.#rival, goal);
      else if (runner.isTurnOver) this.#considerTrial(goal);
      if (this.#clock() >= end) return;
    }
  }

  world(): World {
    this.#told = this.generation;
    return this.#takeOut();
  }

  [Symbol.dispose](): void {
    this.#rival?.stepper[Symbol.dispose]();
    this.#leader.stepper[Symbol.dispose]();
  }

  #takeOut(): World {
    const { stepper, generation } = this.#leader;
    return { ...this.#setting, universe: stepper.universe(), generation };
  }

  #start(kind: StepperKind, world: World): Runner {
    this.#leastTurn = LEAST_TURN + world.universe.bytes / BYTES_A_MILLISECOND;
    try {
      const bare = this.#stepperOf(kind, world);
      const stepper = isBounded(world.rule.topology) ? new Repeating(bare) : bare;
      return new Runner(stepper, world.generation, this.#clock);
    } catch (error) {
      if (!(error instanceof TooLarge) || kind === "hashLife" || !this.#hasChoice) throw error;
      this.#tilePace = 0;
      return this.#start("hashLife", world);
    }
  }

  #stepperOf(kind: StepperKind, world: World): Stepper {
    if (kind === "tiles") return new Tiles(world);
    const { rule } = world;
    return rule.kind === "range" ? new RangeLife(world, rule) : new HashLife(world, this.#heap);
  }

  /** If tiles run out of room, HashLife takes over. A rival that does so loses its trial. */
  #recover(runner: Runner, error: unknown): void {
    if (!(error instanceof TooLarge)) throw error;
    if (isOnTiles(runner)) this.#tilePace = 0;
    if (runner === this.#rival) return this.#endTrial(false);
    if (!isOnTiles(runner) || !this.#hasChoice) throw error;
    this.#rival = this.#start("hashLife", this.#takeOut());
    this.#endTrial(true);
  }

  /** At the end of the leader's turn. */
  #considerTrial(goal: number): void {
    const leader = this.#leader;
    const isNearlyThere = goal === this.#firstGoal &&
      leader.timeTo(goal) < RUN_UP + leader.spent / 2;
    const isSafe = !isOnTiles(leader) && leader.pace >= SAFE_LEAD * this.#tilePace;
    if (this.#hasChoice && !isNearlyThere && !isSafe) this.#beginTrial(goal);
    if (!this.#rival) this.#beginLeadersTurn(leader.spent);
  }

  #beginTrial(goal: number): void {
    const leader = this.#leader;
    try {
      const rival = this.#start(isOnTiles(leader) ? "hashLife" : "tiles", this.#takeOut());
      if (isOnTiles(rival) === isOnTiles(leader)) return rival.stepper[Symbol.dispose]();
      const forGoal = Math.min(
        GOAL_SHARE * leader.timeTo(goal),
        RUN_UP + LONGEST_TRIAL * leader.spent,
      );
      const forHashLife = Math.max(TRIAL_SHARE * leader.spent, forGoal);
      rival.beginTurn(Math.max(this.#leastTurn, isOnTiles(rival) ? 0 : forHashLife));
      this.#rival = rival;
    } catch (error) {
      // Cells that the other stepper has no room for stay where they are.
      if (!(error instanceof TooLarge)) throw error;
    }
  }

  #judgeTrial(rival: Runner, goal: number): void {
    const [tiles, hashLife] = isOnTiles(rival) ? [rival, this.#leader] : [this.#leader, rival];
    this.#tilePace = tiles.pace;
    const timeLeft = GOAL_SHARE * tiles.timeTo(goal);
    const promise = Math.min(Math.max(1, Math.sqrt(timeLeft / hashLife.spent)), MOST_PROMISE);
    const winner = promise * hashLife.pace >= tiles.pace ? hashLife : tiles;
    this.#endTrial(winner === rival);
  }

  #endTrial(rivalWins: boolean): void {
    const rival = this.#rival;
    if (!rival) return;
    const spent = Math.max(this.#leader.spent, rival.spent);
    (rivalWins ? this.#leader : rival).stepper[Symbol.dispose]();
    if (rivalWins) this.#leader = rival;
    this.#rival = null;
    this.#beginLeadersTurn(spent);
  }

  #beginLeadersTurn(spent: number): void {
    this.#leader.beginTurn(Math.max(this.#leastTurn, (BACK_OFF - 1) * spent));
  }
}

function isOnTiles({ stepper }: Runner): boolean {
  return stepper instanceof Tiles;
}
