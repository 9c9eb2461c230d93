import type { World } from "../rules/world.ts";
import { fitsTiles } from "./tiles/planes.ts";

export type StepperKind = "tiles" | "hashLife" | "ranges";

/** The steppers that can run a world, now and later. A run starts on the first. */
export function steppersOf(world: World): readonly StepperKind[] {
  if (world.rule.kind === "range") return ["ranges"];
  return fitsTiles(world) ? ["tiles", "hashLife"] : ["hashLife"];
}
