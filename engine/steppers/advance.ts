import type { Universe } from "../cells/universe.ts";
import { Refusal } from "../refusal.ts";
import { alternates } from "../rules/law.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { steppersOf } from "./choices.ts";
import { Run } from "./run.ts";
import { Tiles } from "./tiles/tiles.ts";
import { Untiled } from "./untiled.ts";

/** A stepper for a short run, which is not worth the trials that `Run` makes. */
export function stepperOf(world: World): Tiles | Untiled {
  return steppersOf(world).includes("tiles") ? new Tiles(world) : new Untiled(world);
}

/** Runs a world towards a later generation. It stops short when `shouldStop` says so. */
export function advance(world: World, generation: number, shouldStop?: () => boolean): World {
  checkGeneration(generation);
  if (generation === world.generation) return world;
  using stepper = stepperOf(world);
  const taken = stepper.run(generation - world.generation, shouldStop);
  return { ...world, universe: stepper.universe(), generation: world.generation + taken };
}

/** The next generation of a selection or a tool, to stand in for it at the present generation. */
export function nextPhase(world: World): Universe {
  if (alternates(world.rule)) {
    throw new Refusal("Under this rule empty space changes too, so only the whole board can step.");
  }
  using run = new Run(world, () => 0);
  run.advance(world.generation + 1, Infinity);
  return run.world().universe;
}
