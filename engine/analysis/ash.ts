/** The census of a settled world, whose cells may start to repeat later than its population. */
import { liveWorld } from "../rules/live_world.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { type Census, takeCensus } from "./census.ts";

/** Generations to look ahead. Short waits come first, since spaceships move off meanwhile. */
const WAITS = [2, 8, 32, 128, 512, 2048];

/** The first census that leaves no cell out, or else that of the world as it is. */
export function censusOfAsh(world: World, shouldStop: () => boolean = () => false): Census {
  world = liveWorld(world);
  const present = takeCensus(world, shouldStop);
  if (present.unsettledCells === 0) return present;
  for (const wait of WAITS) {
    const later = takeCensus(advance(world, world.generation + wait, shouldStop), shouldStop);
    if (shouldStop()) break;
    if (later.unsettledCells + later.unexaminedCells === 0) return later;
  }
  return present;
}
