import type { Universe } from "../cells/universe.ts";
import { Refusal } from "../refusal.ts";
import { alternates } from "../rules/law.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { Run } from "./run.ts";
import { Tiles } from "./tiles/tiles.ts";

/** Runs a world towards a later generation. It stops short when `shouldStop` says so. */
export function advance(world: World, generation: number, shouldStop?: () => boolean): World {
  checkGeneration(generation);
  using tiles = new Tiles(world);
  const taken = tiles.run(generation - world.generation, shouldStop);
  return { ...world, universe: tiles.universe(), generation: world.generation + taken };
}

/** The cells one generation on, however many they are, to be used at the present generation. */
export function nextPhase(world: World): Universe {
  if (alternates(world.rule)) {
    throw new Refusal("Under this rule empty space changes too, so only the whole board can step.");
  }
  using run = new Run(world, () => 0);
  run.advance(world.generation + 1, Infinity);
  return run.world().universe;
}
