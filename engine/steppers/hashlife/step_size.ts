/** Steps this long show that HashLife suits the pattern, and so is likely to reach the goal. */
const PROVEN_STEP = 8;
/** The work of a step, in results: QUICK is roughly a quarter of a second, and SLOW two seconds. */
const QUICK = 500_000;
const SLOW = 4_000_000;

/**
 * Chooses the next step, where step n is 2^n generations. Long steps are more efficient, but show
 * no progress until they end, so their length doubles only while they are quick.
 */
export class StepSize {
  #longest: number;
  /** A step that was stopped is tried again even if the goal has moved, to save its work. */
  #unfinished = Infinity;

  constructor(first: number) {
    this.#longest = first;
  }

  next(generations: number): number {
    if (2 ** this.#unfinished > generations) this.#unfinished = this.#choose(generations);
    return this.#unfinished;
  }

  took(step: number, work: number): void {
    this.#unfinished = Infinity;
    if (work > SLOW) this.shorten(step);
    else if (step === this.#longest && work < QUICK) this.#longest++;
  }

  shorten(step: number): void {
    this.#unfinished = Infinity;
    this.#longest = Math.max(step - 1, 0);
  }

  /**
   * Even a short step goes over the whole pattern, which may be far larger at the goal. So short
   * steps come first: 1,027 generations are taken as 1, 2 and then 1,024.
   */
  #choose(generations: number): number {
    const isProven = this.#longest >= PROVEN_STEP;
    const fits = (length: number) => isProven ? generations % length === 0 : length <= generations;
    let step = this.#longest;
    while (!fits(2 ** step)) step--;
    return step;
  }
}
