import { fromRows } from "../cells/builder.ts";
import { parseRule } from "../rules/rule.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import type { Stepper } from "./stepper.ts";
import { Tiles } from "./tiles/tiles.ts";

const R_PENTOMINO = ".OO/OO./.O.";
/** An odd number, so that short steps are taken too. */
const GENERATIONS = 1023;
const MARKED_GENERATIONS = 255;
/** V8 drops code optimised for one stepper when it meets the other, so one round is too few. */
const ROUNDS = 5;

/**
 * Runs a little Life on both steppers, which compiles their kernels and lets V8 optimise the rest.
 * Until then HashLife is so slow that it loses trials which it should win.
 */
export function warmUp(): void {
  const life = { ...EMPTY_WORLD, universe: fromRows(R_PENTOMINO) };
  const marked = { ...life, rule: parseRule("LifeHistory") };
  for (let round = 0; round < ROUNDS; round++) {
    run(new Tiles(life), GENERATIONS);
    run(new HashLife(life), GENERATIONS);
    run(new HashLife(marked), MARKED_GENERATIONS);
  }
}

function run(given: Stepper, generations: number): void {
  using stepper = given;
  // It is stopped at every chance, as a trial is.
  for (let left = generations; left > 0;) left -= stepper.run(left, () => true);
  stepper.universe();
}
