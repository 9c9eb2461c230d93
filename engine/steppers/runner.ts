import type { Stepper } from "./stepper.ts";

/** A pattern that spreads in all directions takes time that grows with the cube of its age. */
const STEEPEST_GROWTH = 3;

/** A stepper with a stopwatch. Times are in milliseconds, and paces in generations a millisecond. */
export class Runner {
  /** The generations that it has gained, and the time that they took. */
  gained = 0;
  spent = 0;
  /** The same when its present turn began, and the time at which that turn ends. */
  #before = { gained: 0, spent: 0 };
  #turnEnd = 0;

  constructor(readonly stepper: Stepper, readonly first: number, readonly clock: () => number) {}

  get generation(): number {
    return this.first + this.gained;
  }

  get isTurnOver(): boolean {
    return this.spent >= this.#turnEnd;
  }

  /** In the present turn. */
  get pace(): number {
    return (this.gained - this.#before.gained) / (this.spent - this.#before.spent);
  }

  beginTurn(milliseconds: number): void {
    this.#before = { gained: this.gained, spent: this.spent };
    this.#turnEnd = this.spent + milliseconds;
  }

  /** Runs until the goal, the end of its turn, or the clock's reading `end`. */
  run(goal: number, end: number): void {
    const start = this.clock();
    const until = Math.min(end, start + this.#turnEnd - this.spent);
    this.gained += this.stepper.run(goal - this.generation, () => this.clock() >= until);
    this.spent += this.clock() - start;
  }

  /**
   * The time that it still needs for a goal. If it has been slowing down, as it does when a pattern
   * grows, that is expected to go on.
   */
  timeTo(goal: number): number {
    const { gained, spent } = this;
    const steady = (goal - this.generation) / this.pace;
    const growth = Math.min(gained / spent / this.pace, STEEPEST_GROWTH);
    return growth > 1 ? spent * (((goal - this.first) / gained) ** growth - 1) : steady;
  }
}
