import { checkGeneration, type World } from "../rules/world.ts";
import { Simulation } from "./simulation.ts";

/** Runs a world towards a later generation. It stops short when `shouldStop` says so. */
export function advance(world: World, generation: number, shouldStop?: () => boolean): World {
  checkGeneration(generation);
  const simulation = new Simulation(world.universe, world.rule);
  const taken = simulation.run(generation - world.generation, shouldStop);
  return { ...world, universe: simulation.universe(), generation: world.generation + taken };
}
