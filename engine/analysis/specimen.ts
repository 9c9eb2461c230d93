/** What some cells do when they are alone on the unbounded plane. */
import { LRUCache } from "lru-cache";
import { fromCells } from "../cells/builder.ts";
import { type Box, hull, movedBox } from "../cells/geometry.ts";
import { alternates, ruleTableOf } from "../rules/law.ts";
import { LIFE, type Rule } from "../rules/rule.ts";
import { EMPTY_WORLD, type World } from "../rules/world.ts";
import { byShape, type Cells, NOWHERE } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { onPlane, phasesOf, runUntilRepeat } from "./phases.ts";

/** Cells that repeat. They may be several objects side by side. */
export interface Specimen {
  readonly cells: Cells;
  /** The cells on the plane, under the board's rule, at generation 0 or else 1 if that matters. */
  readonly world: World;
  readonly cycle: Cycle;
  /** A box that holds every phase. For a spaceship, the box moves along at its average speed. */
  readonly range: Box;
}

/** Roughly the memory that a specimen takes. */
export function bytesOf({ cells, world }: Specimen): number {
  return 1000 + 80 * cells.length + world.universe.bytes;
}

const SHORT_PERIOD = 16;
/** Larger groups seldom turn up twice. */
const MAX_FAMILIAR_CELLS = 100;

/** The same few objects make up nearly all ash, so a thread remembers those of its latest law. */
const familiar = new LRUCache<string, Specimen>({ maxSize: 4 * 2 ** 20, sizeCalculation: bytesOf });
let familiarRule: Rule = LIFE;

/**
 * Gives a function that runs cells alone under the rule of `setting`. That gives null unless they
 * repeat within `limit`, and the same specimen for cells of the same shape.
 */
export function examiner(
  setting: World,
  limit: number,
  shouldStop: () => boolean,
): (cells: Cells) => Specimen | null {
  const generation = alternates(setting.rule) ? setting.generation % 2 : 0;
  return byShape((shape, name) => {
    const rule = makeFamiliar(onPlane(setting).rule);
    const key = `${generation} ${name}`;
    const known = familiar.get(key);
    if (known) return known.cycle.period <= limit ? known : null;
    const world = { ...EMPTY_WORLD, rule, generation, universe: fromCells(shape) };
    const specimen = examine(world, shape, limit, shouldStop);
    if (specimen && shape.length <= MAX_FAMILIAR_CELLS) familiar.set(key, specimen);
    return specimen;
  });
}

/** Each job brings its own copy of a rule. This gives the one that the specimens share. */
function makeFamiliar(rule: Rule): Rule {
  const isSame = rule.name === familiarRule.name &&
    ruleTableOf(rule)?.text === ruleTableOf(familiarRule)?.text;
  if (isSame) return familiarRule;
  familiar.clear();
  return familiarRule = rule;
}

function examine(
  world: World,
  cells: Cells,
  limit: number,
  shouldStop: () => boolean,
): Specimen | null {
  const cycle = cycleOf(world, limit, shouldStop);
  if (!cycle) return null;
  let range = NOWHERE;
  let age = 0;
  for (const { bounds } of phasesOf(world, cycle.period)) {
    if (shouldStop()) return null;
    const laps = age++ / cycle.period;
    range = hull(range, movedBox(bounds, -laps * cycle.dx, -laps * cycle.dy));
  }
  return { cells, world, cycle, range };
}

/** Cells that soon turn into something of a short period are not waited for. */
function cycleOf(world: World, limit: number, shouldStop: () => boolean): Cycle | null {
  const { cycle, last } = runUntilRepeat(world, Math.min(limit, SHORT_PERIOD), shouldStop);
  if (!last || limit <= SHORT_PERIOD) return cycle;
  if (runUntilRepeat(last, SHORT_PERIOD, shouldStop).cycle) return null;
  return runUntilRepeat(world, limit, shouldStop).cycle;
}
