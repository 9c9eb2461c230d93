import { hasMarks } from "../rules/law.ts";
import { isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { fitsTiles } from "./tiles/planes.ts";

export type StepperKind = "tiles" | "hashLife" | "ranges";

/** The steppers that can run a world, now and later. The first is the usual choice. */
export function steppersOf(world: World): readonly StepperKind[] {
  const { rule } = world;
  if (rule.kind === "range") return ["ranges"];
  if (!fitsTiles(world)) return ["hashLife"];
  // HashLife runs an edge only under marks and rule tables.
  return isBounded(rule.topology) && !hasMarks(rule) ? ["tiles"] : ["tiles", "hashLife"];
}
