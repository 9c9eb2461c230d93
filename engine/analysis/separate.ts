/**
 * Separates what repeats in a world from what does not. Cells whose trails keep apart cannot affect
 * each other, so each such group is tried alone. A long trail keeps a slow oscillator in one piece,
 * but also ties a glider to whatever lies ahead. So the rest is tried again with shorter trails.
 */
import { Builder, fromCells } from "../cells/builder.ts";
import { difference } from "../cells/combine.ts";
import { heightOf, widthOf } from "../cells/geometry.ts";
import { EMPTY, equals, type Universe } from "../cells/universe.ts";
import { checkAnalysedBytes } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { fold, isBounded } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { Bitmap } from "./bitmap.ts";
import { type Cells, cellsOf, MAX_GROUP } from "./cell_list.ts";
import { isShip, neverMeet } from "./courses.ts";
import { type Group, groupsOf, layTrail } from "./groups.ts";
import { partsOf } from "./parts.ts";
import { moves, onPlane, phasesOf, runUntilRepeat } from "./phases.ts";
import { lcm } from "./repetition.ts";
import { bytesOf, examiner, type Specimen } from "./specimen.ts";

export const MAX_SEPARATED = 500_000;
export const LONGEST_PERIOD = 1024;
/** An object that does not move counts only if it is left alone for this many generations. */
const SHORTEST_REST = 16;
/** The lengths of trail to try, in generations. The last tells apart the spaceships of a stream. */
const TRAILS = [LONGEST_PERIOD, 128, SHORTEST_REST, 4];
/** Groups that fail alone are tried together if they fit in a square of this side. */
const MAX_SCATTER = 512;
/** A group of up to this many cells is searched for objects that merely pass close by. */
const MAX_PASSING = 64;
/** Plain ash has at most so many cells, and so many pairs of a spaceship and another object. */
const MAX_ASH = 150_000;
const MAX_COURSES = 5e6;
/** The search ends once its different specimens take this much. */
const MAX_SPECIMEN_BYTES = 16 * 2 ** 20;

/** A specimen's cells, moved by x,y, are on the board. Some may lie beyond a joined edge. */
export interface Found {
  readonly specimen: Specimen;
  readonly x: number;
  readonly y: number;
}

export interface Separation {
  readonly found: readonly Found[];
  /** How many cells repeat only with the help of the grid's edges, or of walls. */
  readonly edgeBound: number;
  /** How many other cells there are. */
  readonly rest: number;
  /** False if some of the rest may repeat too, since time or room ran out. */
  readonly isComplete: boolean;
}

/**
 * Once `isLate` is true, it must stay true. `partsNearMisses` also tells apart objects whose trails
 * meet with no effect so far, though they may yet collide.
 */
export function separate(world: World, isLate: () => boolean, partsNearMisses = false): Separation {
  const ash = separateAsh(world, isLate);
  if (ash) return ash;
  const sieve = new Sieve(world, isLate);
  const { shouldStop } = sieve;
  let rest = world.universe;
  for (const limit of TRAILS) {
    if (rest.population === 0 || shouldStop()) break;
    rest = sieve.sift(rest, limit, partsNearMisses && limit === SHORTEST_REST);
  }
  const hasHugeObject = rest.population > MAX_GROUP &&
    staysPut({ ...world, universe: rest }, shouldStop);
  const { found, edgeBound } = sieve;
  return { found, edgeBound, rest: rest.population, isComplete: !hasHugeObject && !shouldStop() };
}

/**
 * Plain ash consists only of objects of short periods that will never meet. Long trails would tell
 * nothing more about it, and take many times as long. Null for any other world.
 */
export function separateAsh(world: World, isLate: () => boolean): Separation | null {
  if (world.universe.population > MAX_ASH) return null;
  const sieve = new Sieve(world, isLate);
  if (!sieve.takesAll(SHORTEST_REST)) return null;
  const { found, edgeBound } = sieve;
  const ships = found.filter(isShip);
  // Spaceships that fly side by side must have been seen in every combination of their phases.
  const isAtRest = commonPeriodOf(ships) <= SHORTEST_REST &&
    (ships.length === 0 || !isBounded(world.rule.topology)) &&
    ships.length * found.length <= MAX_COURSES && neverMeet(world, sieve);
  return isAtRest ? { found, edgeBound, rest: 0, isComplete: true } : null;
}

export function commonPeriodOf(found: readonly Found[]): number {
  return found.reduce((period, { specimen }) => lcm(period, specimen.cycle.period), 1);
}

/** Takes the groups that repeat out of a world, and keeps them. */
class Sieve {
  readonly found: Found[] = [];
  edgeBound = 0;
  readonly #specimens = new Set<Specimen>();
  #specimenBytes = 0;

  constructor(readonly world: World, readonly isLate: () => boolean) {
    checkSize(world);
  }

  readonly shouldStop = (): boolean => this.#specimenBytes > MAX_SPECIMEN_BYTES || this.isLate();

  /**
   * Whether every cell is in a group that repeats within `limit`. It ends at the first that is not.
   */
  takesAll(limit: number): boolean {
    const { world, shouldStop } = this;
    using trail = new Bitmap();
    if (layTrail(trail, world, limit, shouldStop) < limit) return false;
    const examine = examiner(world, limit, shouldStop);
    let cells = 0;
    for (const group of groupsOf(world, trail)) {
      if (shouldStop() || !this.#take(group, examine(group.cells))) return false;
      cells += group.cells.length;
    }
    return cells === world.universe.population;
  }

  /** Takes the groups that repeat within `limit` generations, and gives the other cells. */
  sift(universe: Universe, limit: number, partsNearMisses: boolean): Universe {
    const { world, shouldStop } = this;
    const part = { ...world, universe };
    using trail = new Bitmap();
    const examine = examiner(world, layTrail(trail, part, limit, shouldStop), shouldStop);
    const taken = new Builder();
    const take = (group: Group): boolean => {
      const specimen = examine(group.cells);
      if (limit < SHORTEST_REST && !(specimen && moves(specimen.cycle))) return false;
      if (!this.#take(group, specimen)) return false;
      for (const [x, y] of group.onBoard) taken.add(x, y);
      return true;
    };
    let groupsLeft = 0;
    let isNearEdge = false;
    for (const group of groupsOf(part, trail)) {
      if (shouldStop()) break;
      if (take(group)) continue;
      groupsLeft++;
      isNearEdge ||= group.isNearEdge;
      if (partsNearMisses) piecesOf(world, group, shouldStop).forEach(take);
    }
    const left = difference(universe, taken.finish());
    // A large spaceship can have sparks dying behind it, which its trail never reaches.
    if (limit < LONGEST_PERIOD || groupsLeft < 2 || !isCompact(left)) return left;
    const cells = cellsOf(left);
    return this.#take({ cells, onBoard: cells, isNearEdge }, examine(cells)) ? EMPTY : left;
  }

  /** Keeps a group if it repeats where it is. `specimen` is what it does alone on the plane. */
  #take(group: Group, specimen: Specimen | null): boolean {
    const { world, shouldStop } = this;
    const { cells, onBoard, isNearEdge } = group;
    if (
      specimen && (!isNearEdge || ignoresEdges(world, group, specimen.cycle.period, shouldStop))
    ) {
      const [x, y] = cells[0];
      this.found.push({ specimen, x, y });
      if (!this.#specimens.has(specimen)) this.#specimenBytes += bytesOf(specimen);
      this.#specimens.add(specimen);
    } else if (isNearEdge && staysPut(having(world, onBoard), shouldStop)) {
      this.edgeBound += cells.length;
    } else return false;
    return true;
  }
}

function checkSize({ universe, rule: { walls } }: World): void {
  if (universe.population > MAX_SEPARATED) {
    throw new TooLarge(
      `A census takes at most ${digits(MAX_SEPARATED)} live cells. Select a part of the board.`,
    );
  }
  checkAnalysedBytes(universe.bytes);
  if (walls && walls.cells.population > MAX_SEPARATED) {
    throw new TooLarge("These walls are too many to examine. Select a part of the board.");
  }
}

function having(world: World, cells: Cells): World {
  return { ...world, universe: fromCells(cells) };
}

/** The pieces of a small group that leave each other alone for a while. None if it is all one. */
function piecesOf(world: World, { cells, isNearEdge }: Group, shouldStop: () => boolean): Group[] {
  if (isNearEdge || cells.length > MAX_PASSING) return [];
  const rest = { period: SHORTEST_REST, dx: 0, dy: 0 };
  const parts = partsOf(onPlane(having(world, cells)), rest, shouldStop) ?? [];
  return parts.length > 1 ? parts.map((cells) => ({ cells, onBoard: cells, isNearEdge })) : [];
}

function isCompact({ bounds, population }: Universe): boolean {
  return population <= MAX_GROUP && Math.max(widthOf(bounds), heightOf(bounds)) <= MAX_SCATTER;
}

/**
 * Whether a group does on the grid what it does on the plane. Every phase counts, since one that
 * reaches around the grid to itself can come back at the same time by another way.
 */
function ignoresEdges(
  world: World,
  group: Group,
  period: number,
  shouldStop: () => boolean,
): boolean {
  const onGrid = phasesOf(having(world, group.onBoard), period + 1);
  try {
    return phasesOf(onPlane(having(world, group.cells)), period + 1).every((phase) => {
      const cells: Universe = onGrid.next().value;
      return !shouldStop() && cells.population === phase.population &&
        equals(cells, fold(phase, world.rule.topology));
    });
  } finally {
    onGrid.return(null);
  }
}

/** A group that takes a lap of the grid to come back is left for a shorter trail to take apart. */
function staysPut(world: World, shouldStop: () => boolean): boolean {
  const { cycle } = runUntilRepeat(world, SHORTEST_REST, shouldStop);
  return cycle !== null && !moves(cycle);
}
