import { fromRows } from "../cells/builder.ts";
import { EMPTY_WORLD } from "../rules/world.ts";
import { HashLife } from "./hashlife/hashlife.ts";
import { Tiles } from "./tiles/tiles.ts";

const R_PENTOMINO = ".OO/OO./.O.";
/** An odd number, so that short steps are taken too. */
const GENERATIONS = 1023;
/** V8 drops code optimised for one stepper when it meets the other, so one round is too few. */
const ROUNDS = 5;

/**
 * Runs a little Life on both steppers, which compiles their kernels and lets V8 optimise the rest.
 * Until then HashLife is so slow that it loses trials which it should win.
 */
export function warmUp(): void {
  const world = { ...EMPTY_WORLD, universe: fromRows(R_PENTOMINO) };
  for (let round = 0; round < ROUNDS; round++) {
    for (const Kind of [Tiles, HashLife]) {
      using stepper = new Kind(world);
      // It is stopped at every chance, as a trial is.
      for (let left = GENERATIONS; left > 0;) left -= stepper.run(left, () => true);
    }
  }
}
