/** Takes a specimen apart into single objects, and gives each its apgcode. */
import type { Box } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { alternates } from "../rules/law.ts";
import { isBetter, prefixOf, spellPhase } from "./apgcode.ts";
import { boxOf, byShape, cellsOf } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { partsOf } from "./parts.ts";
import { phasesOf } from "./phases.ts";
import { examine, type Specimen } from "./specimen.ts";

/** One still life, oscillator or spaceship. */
export interface Item {
  readonly code: string;
  readonly cycle: Cycle;
  /** The phase that its code spells, turned as it was found. */
  readonly picture: Universe;
  /** Where it lies among the specimen's cells. */
  readonly bounds: Box;
}

/** The objects in a specimen under a two-state rule, or null if `shouldStop` said so. */
export function dissect(whole: Specimen, shouldStop: () => boolean): Item[] | null {
  const parts = partsOf(whole.world, whole.cycle, shouldStop);
  const study = byShape((shape) => {
    const specimen = examine(whole.world, shape, whole.cycle.period, shouldStop);
    return specimen && itemOf(specimen, shouldStop);
  });
  const items = parts?.length === 1 ? null : parts?.map((cells) => {
    const item = shouldStop() ? null : study(cells);
    return item && { ...item, bounds: boxOf(cells) };
  });
  if (items?.every((item) => item !== null)) return items;
  // The specimen is one object, or some part of it turned out not to repeat by itself.
  const item = itemOf(whole, shouldStop);
  return item && [item];
}

function itemOf({ world, cycle, cells }: Specimen, shouldStop: () => boolean): Item | null {
  let best = "";
  let picture = world.universe;
  let generation = world.generation;
  for (const phase of phasesOf(world, cycle.period)) {
    if (shouldStop()) return null;
    // A rule that alternates shows odd generations inverted, which would give a second code.
    if (generation++ % 2 && alternates(world.rule)) continue;
    const spelling = spellPhase(cellsOf(phase), world.rule);
    if (!best || isBetter(spelling, best)) [best, picture] = [spelling, phase];
  }
  const code = `${prefixOf(cycle, cells.length)}_${best}`;
  return { code, cycle, picture, bounds: world.universe.bounds };
}
