import { crop } from "../cells/combine.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { worldOf } from "./wonder.ts";
import { wonderWithId } from "./wonders.ts";

/** A wonder as its pictures show it: well under way, and without the gliders that have left. */
export function poseWonder(id: string): World {
  const wonder = wonderWithId(id)!;
  // A worker gives away the memory of its answer, so this must not be the cached start.
  const world = advance(worldOf({ ...wonder }), wonder.picturedAt);
  const isWhole = wonder.follows || wonder.picturedAt === 0;
  return isWhole ? world : { ...world, universe: crop(world.universe, wonder.view) };
}
