/** Runs a world one generation at a time, and looks at each. */
import { highestBit, lowestBit } from "../cells/bits.ts";
import { type Box, heightOf, widthOf } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { alternates } from "../rules/law.ts";
import { UNBOUNDED } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";
import type { Cycle } from "./cycle.ts";
import { clearsWalls } from "./walls.ts";

export interface Observed {
  /** Null if the first cells did not come back. */
  readonly cycle: Cycle | null;
  /** The population of every generation that was run, and of the first. */
  readonly populations: readonly number[];
  /** The world at the limit, or null if the run ended sooner. It may then be too large to read. */
  readonly last: World | null;
}

/** A run that has gained so many cells is cut short. */
const MAX_GAIN = 500_000;

/** Goes on until the first cells are back, anywhere, or for `limit` generations. */
export function runUntilRepeat(world: World, limit: number, shouldStop: () => boolean): Observed {
  using tiles = stepperOf(world);
  const { universe: first } = world;
  const populations = [first.population];
  let cycle: Cycle | null = null;
  let period = 0;
  let meetsWall = false;
  while (!cycle && period < limit && !shouldStop()) {
    period += tiles.run(1);
    const population = populations[period] = tiles.population;
    if (population > first.population + MAX_GAIN) return { cycle, populations, last: null };
    // Where a rule alternates, the same cells have the same future only at the same parity.
    if (population !== first.population || period % 2 && alternates(world.rule)) continue;
    const box = population ? boundsOf(tiles) : first.bounds;
    if (widthOf(box) !== widthOf(first.bounds) || heightOf(box) !== heightOf(first.bounds)) {
      continue;
    }
    const dx = box.left - first.bounds.left;
    const dy = box.top - first.bounds.top;
    if (meetsWall && (dx || dy) || !equals(tiles.universe(), translate(first, dx, dy))) continue;
    meetsWall = !clearsWalls(world, { period, dx, dy }, shouldStop);
    if (!meetsWall) cycle = { period, dx, dy };
  }
  if (cycle || period < limit) return { cycle, populations, last: null };
  const last = { ...world, universe: tiles.universe(), generation: world.generation + period };
  return { cycle, populations, last };
}

/** Without an edge or walls. */
export function onPlane(world: World): World {
  return { ...world, rule: { ...world.rule, topology: UNBOUNDED, walls: undefined } };
}

export function moves({ dx, dy }: Cycle): boolean {
  return dx !== 0 || dy !== 0;
}

/** The world's own cells, and those of the generations after it: `count` in all. */
export function* phasesOf(world: World, count: number): Generator<Universe> {
  yield world.universe;
  using tiles = stepperOf(world);
  for (let age = 1; age < count; age++) {
    tiles.run(1);
    yield tiles.universe();
  }
}

export function boundsOf(tiles: ReturnType<typeof stepperOf>): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  tiles.forEachTile((x, y, rows) => {
    let columns = 0;
    let occupied = 0;
    for (let i = 0; i < rows.length; i++) {
      columns |= rows[i];
      if (rows[i]) occupied |= 1 << i;
    }
    left = Math.min(left, x + lowestBit(columns));
    right = Math.max(right, x + highestBit(columns));
    top = Math.min(top, y + lowestBit(occupied));
    bottom = Math.max(bottom, y + highestBit(occupied));
  });
  return { left, top, right, bottom };
}
