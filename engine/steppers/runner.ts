import type { Stepper } from "./stepper.ts";

/** So many generations were gained in so many milliseconds. */
interface Lap {
  readonly gained: number;
  readonly spent: number;
}

/** A lap is noted whenever the time spent has grown by this share, or by a millisecond. */
const LAP_SHARE = 1 / 4;
/** Estimates go by the time since it had gained this share of its generations. */
const EARLIER_SHARE = 1 / 3;

/**
 * A stepper with a stopwatch. Times are in milliseconds, and paces in generations a millisecond.
 */
export class Runner {
  /** The time that its stepper has run for. */
  spent = 0;
  #laps: Lap[] = [{ gained: 0, spent: 0 }];

  /** `first` is the generation at which the stepper begins. */
  constructor(readonly stepper: Stepper, readonly first: number, readonly clock: () => number) {}

  get gained(): number {
    return this.#laps.at(-1)!.gained;
  }

  get generation(): number {
    return this.first + this.gained;
  }

  get pace(): number {
    const [earlier, latest] = this.#recentLaps();
    return (latest.gained - earlier.gained) / (latest.spent - earlier.spent) || 0;
  }

  /**
   * The power of the generations with which its time has been growing: 1 at a steady pace, up to 3
   * if the pattern spreads, and near 0 if HashLife gathers speed. NaN until that can be told.
   */
  get growth(): number {
    const [earlier, latest] = this.#recentLaps();
    return Math.log(latest.spent / earlier.spent) / Math.log(latest.gained / earlier.gained);
  }

  /** Runs towards the goal for one lap, which takes no longer than so many milliseconds. */
  run(goal: number, milliseconds: number): void {
    const start = this.clock();
    const end = start + Math.min(milliseconds, Math.max(1, LAP_SHARE * this.spent));
    const taken = this.stepper.run(goal - this.generation, () => this.clock() >= end);
    this.spent += this.clock() - start;
    if (taken > 0) this.#note({ gained: this.gained + taken, spent: this.spent });
  }

  /** The time that it still needs for a goal, if its time grows with this power from now on. */
  timeTo(goal: number, growth: number): number {
    const [earlier, latest] = this.#recentLaps();
    if (latest.gained === 0) return Infinity;
    const [before, now, then] = [earlier.gained, latest.gained, goal - this.first]
      .map((gained) => gained ** growth);
    return (latest.spent - earlier.spent) * (then - now) / (now - before);
  }

  /** A board that plays on makes many short runs, which are merged so that the laps stay few. */
  #note(lap: Lap): void {
    const lastButOne = this.#laps.at(-2);
    if (lastButOne && lap.gained < (1 + LAP_SHARE) * lastButOne.gained) this.#laps.pop();
    this.#laps.push(lap);
  }

  /** A long step of HashLife shows no progress until it ends, so half of that wait is counted. */
  #recentLaps(): [earlier: Lap, latest: Lap] {
    const { gained, spent } = this.#laps.at(-1)!;
    const earlier = this.#laps.findLast((lap) => lap.gained <= EARLIER_SHARE * gained)!;
    return [earlier, { gained, spent: (spent + this.spent) / 2 }];
  }
}
