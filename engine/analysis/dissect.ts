/** Takes a specimen apart into single objects, and gives each its apgcode. */
import type { Box } from "../cells/geometry.ts";
import { normalize } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { alternates } from "../rules/law.ts";
import { isBetter, prefixOf, spellPhase } from "./apgcode.ts";
import { boxOf, cellsOf } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { nameOf } from "./names.ts";
import { partsOf } from "./parts.ts";
import { phasesOf } from "./phases.ts";
import { examiner, type Specimen } from "./specimen.ts";

/** What all copies of a still life, oscillator or spaceship have in common. */
export interface Species {
  /** Its apgcode. */
  readonly code: string;
  readonly name: string | null;
  /** The phase that its code spells, turned as it was found, with its bounds starting at 0,0. */
  readonly picture: Universe;
  /** The cycle of the object in the picture. */
  readonly cycle: Cycle;
}

/** One object, and where it lies among the specimen's cells. */
export interface Item {
  readonly species: Species;
  readonly bounds: Box;
}

const knownItems = new WeakMap<Specimen, readonly Item[]>();
const knownSpecies = new WeakMap<Specimen, Species>();

/** The objects in a specimen, or null if `shouldStop` said so. */
export function dissect(whole: Specimen, shouldStop: () => boolean): readonly Item[] | null {
  const items = knownItems.get(whole) ?? itemsOf(whole, shouldStop);
  if (items) knownItems.set(whole, items);
  return items;
}

function itemsOf(whole: Specimen, shouldStop: () => boolean): Item[] | null {
  const parts = partsOf(whole.world, whole.cycle, shouldStop);
  const examine = examiner(whole.world, whole.cycle.period, shouldStop);
  const items = parts?.length === 1 ? null : parts?.map((cells) => {
    const specimen = shouldStop() ? null : examine(cells);
    const species = specimen && speciesOf(specimen, shouldStop);
    return species && { species, bounds: boxOf(cells) };
  });
  if (items?.every((item) => item !== null)) return items;
  // The specimen is one object, or some part of it turned out not to repeat by itself.
  const species = shouldStop() ? null : speciesOf(whole, shouldStop);
  return species && [{ species, bounds: whole.world.universe.bounds }];
}

/** The specimen taken as one object. */
export function speciesOf(specimen: Specimen, shouldStop: () => boolean): Species | null {
  if (knownSpecies.has(specimen)) return knownSpecies.get(specimen)!;
  const { world, cycle, cells } = specimen;
  let best = "";
  let bestPhase = world;
  let generation = world.generation - 1;
  for (const universe of phasesOf(world, cycle.period)) {
    if (shouldStop()) return null;
    // A rule that alternates shows odd generations inverted, which would give a second code.
    if (++generation % 2 && alternates(world.rule)) continue;
    const spelling = spellPhase(cellsOf(universe), world.rule);
    if (best && !isBetter(spelling, best)) continue;
    [best, bestPhase] = [spelling, { ...world, universe, generation }];
  }
  const code = `${prefixOf(cycle, cells.length)}_${best}`;
  const name = nameOf(code, bestPhase, cycle);
  const species = { code, name, picture: normalize(bestPhase.universe), cycle };
  knownSpecies.set(specimen, species);
  return species;
}
