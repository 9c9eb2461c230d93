/**
 * Skips ahead once a board is seen to repeat, for boards with an edge, where HashLife takes no long
 * steps. Every STRIDE generations the cells are compared with one earlier universe, which is
 * replaced ever more rarely (Brent's method). Equal cells lie a whole number of periods apart.
 */
import { equals, type Universe } from "../cells/universe.ts";
import type { Stepper } from "./stepper.ts";

/** The commonest periods divide it. It is even, as a rule that alternates needs. */
const STRIDE = 960;

export class Repeating implements Stepper {
  readonly #stepper: Stepper;
  #age = 0;
  #earlier?: { universe: Universe; age: number };
  #period = Infinity;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  get bytes(): number {
    return this.#stepper.bytes + (this.#earlier?.universe.bytes ?? 0);
  }

  run(generations: number, shouldStop: () => boolean): number {
    const rest = generations % this.#period;
    if (this.#period < Infinity) return generations - rest + this.#stepper.run(rest, shouldStop);
    const taken = this.#stepper.run(Math.min(rest, STRIDE - this.#age % STRIDE), shouldStop);
    this.#age += taken;
    if (taken > 0 && this.#age % STRIDE === 0) this.#compare();
    return taken;
  }

  universe(): Universe {
    return this.#stepper.universe();
  }

  [Symbol.dispose](): void {
    this.#stepper[Symbol.dispose]();
  }

  #compare(): void {
    const universe = this.#stepper.universe();
    const earlier = this.#earlier;
    if (earlier && equals(universe, earlier.universe)) {
      this.#period = this.#age - earlier.age;
      this.#earlier = undefined;
    } else if (!earlier || this.#age >= 2 * earlier.age) {
      this.#earlier = { universe, age: this.#age };
    }
  }
}
