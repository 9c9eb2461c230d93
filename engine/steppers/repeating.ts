/**
 * Skips ahead once a board is seen to repeat, where HashLife cannot take long steps: with an edge,
 * or under Larger than Life. Every STRIDE generations the cells are compared with one earlier
 * universe, which is replaced ever more rarely (Brent's method). Equal cells lie a whole number of
 * periods apart. On the plane they may have moved meanwhile, as a spaceship does.
 */
import type { Point } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import type { Stepper } from "./stepper.ts";

/** The commonest periods divide it. It is even, as a rule that alternates needs. */
const STRIDE = 960;

export class Repeating implements Stepper {
  readonly #stepper: Stepper;
  readonly #mayMove: boolean;
  #age = 0;
  #earlier?: { universe: Universe; age: number };
  #period = Infinity;
  /** How far the cells move in a period, and how many periods have been skipped. */
  #move: Point = [0, 0];
  #skipped = 0;

  /** `mayMove` is false with an edge, where cells that have moved have another future. */
  constructor(stepper: Stepper, mayMove: boolean) {
    this.#stepper = stepper;
    this.#mayMove = mayMove;
  }

  get bytes(): number {
    return this.#stepper.bytes + (this.#earlier?.universe.bytes ?? 0);
  }

  run(generations: number, shouldStop: () => boolean): number {
    const rest = generations % this.#period;
    if (this.#period < Infinity) {
      const taken = generations - rest + this.#stepper.run(rest, shouldStop);
      this.#skipped += (generations - rest) / this.#period;
      return taken;
    }
    const taken = this.#stepper.run(Math.min(rest, STRIDE - this.#age % STRIDE), shouldStop);
    this.#age += taken;
    if (taken > 0 && this.#age % STRIDE === 0) this.#compare();
    return taken;
  }

  universe(): Universe {
    const [dx, dy] = this.#move;
    return translate(this.#stepper.universe(), this.#skipped * dx, this.#skipped * dy);
  }

  [Symbol.dispose](): void {
    this.#stepper[Symbol.dispose]();
  }

  #compare(): void {
    const universe = this.#stepper.universe();
    const earlier = this.#earlier;
    const move = earlier && this.#moveBetween(earlier.universe, universe);
    if (move) {
      this.#period = this.#age - earlier.age;
      this.#move = move;
      this.#earlier = undefined;
    } else if (!earlier || this.#age >= 2 * earlier.age) {
      this.#earlier = { universe, age: this.#age };
    }
  }

  /** Null unless they are the same cells. */
  #moveBetween(earlier: Universe, later: Universe): Point | null {
    if (earlier.population !== later.population) return null;
    const [from, to] = [earlier.bounds, later.bounds];
    const move: Point = this.#mayMove ? [to.left - from.left, to.top - from.top] : [0, 0];
    return equals(translate(earlier, ...move), later) ? move : null;
  }
}
