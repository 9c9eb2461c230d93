/** The figures that players quote for something that repeats. */
import { fromCells } from "../cells/builder.ts";
import { changedCells, difference, union } from "../cells/combine.ts";
import { heightOf, hull, widthOf } from "../cells/geometry.ts";
import { normalize } from "../cells/transform.ts";
import { EMPTY, equals, type Universe } from "../cells/universe.ts";
import { alternates, hasDyingStates } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { cellsOf } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { moves, phasesOf } from "./phases.ts";
import { gcd } from "./repetition.ts";
import { symmetriesOf } from "./symmetries.ts";

export interface Measures {
  readonly leastPopulation: number;
  readonly greatestPopulation: number;
  /** The size of the box around all phases. For a spaceship, the most that any one phase takes. */
  readonly width: number;
  readonly height: number;
  /** Births and deaths in an average generation. Under a rule table, all changes of state. */
  readonly heat: number;
  /** For an oscillator, the share of its cells that change at some time. */
  readonly volatility: number;
  /**
   * Generations until the cells are first back, perhaps turned or mirrored. Null for many cells.
   */
  readonly mod: number | null;
}

/** Finding the mod turns every cell, so a larger population gets none. */
const MAX_TURNED = 100_000;

/** Measures one period of a world that repeats. Null if `shouldStop` said so. */
export function measure(world: World, cycle: Cycle, shouldStop: () => boolean): Measures | null {
  let leastPopulation = Infinity;
  let greatestPopulation = 0;
  let width = 0;
  let height = 0;
  let changes = 0;
  let rotor = EMPTY;
  let mod = world.universe.population > MAX_TURNED ? null : cycle.period;
  let age = 0;
  let last = world.universe;
  let box = last.bounds;
  for (const phase of phasesOf(world, cycle.period + 1)) {
    if (shouldStop()) return null;
    leastPopulation = Math.min(leastPopulation, last.population);
    greatestPopulation = Math.max(greatestPopulation, last.population);
    box = moves(cycle) ? last.bounds : hull(box, last.bounds);
    width = Math.max(width, widthOf(box));
    height = Math.max(height, heightOf(box));
    const changed = changedCells(last, phase);
    // A dying cell that grows older is neither born nor gone.
    changes += hasDyingStates(world.rule)
      ? 2 * difference(last, phase).population + phase.population - last.population
      : changed.population;
    if (!moves(cycle)) rotor = union(rotor, changed);
    if (mod && age > 0 && age < mod && cycle.period % age === 0 && isImage(world, phase, age)) {
      mod = age;
    }
    last = phase;
    age++;
  }
  const heat = changes / cycle.period;
  const volatility = rotor.population / union(rotor, last).population;
  return { leastPopulation, greatestPopulation, width, height, heat, volatility, mod };
}

/** Whether a later phase is the world's cells, turned or mirrored in a way that its law allows. */
function isImage({ universe, rule }: World, phase: Universe, age: number): boolean {
  // The odd generations of a rule that alternates are shown inverted.
  if (phase.population !== universe.population || age % 2 && alternates(rule)) return false;
  const first = normalize(universe);
  const cells = cellsOf(normalize(phase));
  return symmetriesOf(rule).some(([a, b, c, d]) => {
    const image = fromCells(cells.map(([x, y, state]) => [a * x + b * y, c * x + d * y, state]));
    return equals(normalize(image), first);
  });
}

/** Such as c/4 diagonal, 2c/5 orthogonal or (2,1)c/6. */
export function spellSpeed({ period, dx, dy }: Cycle): string {
  const steps = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  const unit = steps.reduce(gcd, period);
  const [far, near] = steps.map((step) => step / unit);
  const light = period === unit ? "c" : `c/${period / unit}`;
  if (near !== 0 && near !== far) return `(${far},${near})${light}`;
  return `${far === 1 ? "" : far}${light} ${near ? "diagonal" : "orthogonal"}`;
}
