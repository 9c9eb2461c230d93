/** The figures that players quote for something that repeats. */
import { countBits } from "../cells/bits.ts";
import { fromCells } from "../cells/builder.ts";
import { heightOf, hull, widthOf } from "../cells/geometry.ts";
import { normalize } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { alternates } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";
import { Bitmap } from "./bitmap.ts";
import { cellsOf } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { boundsOf, moves } from "./phases.ts";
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
  const first = world.universe;
  let leastPopulation = Infinity;
  let greatestPopulation = 0;
  let width = 0;
  let height = 0;
  let box = first.bounds;
  let changes = 0;
  let rotorCells = 0;
  let mod = first.population > MAX_TURNED ? null : cycle.period;
  using tiles = stepperOf(world);
  using rotor = new Bitmap();
  for (let age = 1; age <= cycle.period; age++) {
    if (shouldStop()) return null;
    const { population } = tiles;
    leastPopulation = Math.min(leastPopulation, population);
    greatestPopulation = Math.max(greatestPopulation, population);
    box = moves(cycle) ? boundsOf(tiles) : hull(box, boundsOf(tiles));
    width = Math.max(width, widthOf(box));
    height = Math.max(height, heightOf(box));
    tiles.run(1);
    tiles.forEachChange((left, top, rows) => {
      for (let y = 0; y < rows.length; y++) changes += countBits(rows[y]);
      if (!moves(cycle)) rotorCells += rotor.addTile(left, top, rows);
    });
    const mayBeMod = mod && age < mod && cycle.period % age === 0;
    if (mayBeMod && isImage(world, tiles.universe(), age)) mod = age;
  }
  let statorCells = 0;
  tiles.forEachTile((left, top, rows) => statorCells += rotor.addTile(left, top, rows));
  const heat = changes / cycle.period;
  const volatility = rotorCells / (rotorCells + statorCells);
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
