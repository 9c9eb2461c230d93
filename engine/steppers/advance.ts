import { checkGeneration, type World } from "../rules/world.ts";
import { Tiles } from "./tiles/tiles.ts";

/** Runs a world towards a later generation. It stops short when `shouldStop` says so. */
export function advance(world: World, generation: number, shouldStop?: () => boolean): World {
  checkGeneration(generation);
  using tiles = new Tiles(world);
  const taken = tiles.run(generation - world.generation, shouldStop);
  return { ...world, universe: tiles.universe(), generation: world.generation + taken };
}
