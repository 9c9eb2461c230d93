/**
 * Separates what repeats in a world from what does not. Cells whose trails keep apart cannot affect
 * each other, so each such group is tried alone. A long trail keeps a slow oscillator in one piece,
 * but also ties a glider to whatever lies ahead. So the rest is tried again with shorter trails.
 */
import { fromCells } from "../cells/builder.ts";
import { heightOf, widthOf } from "../cells/geometry.ts";
import { EMPTY, equals, type Universe } from "../cells/universe.ts";
import { checkAnalysedBytes } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { fold } from "../rules/topology.ts";
import type { World } from "../rules/world.ts";
import { Bitmap } from "./bitmap.ts";
import { byShape, type Cells, cellsOf, eachCell, MAX_GROUP } from "./cell_list.ts";
import { type Group, groupsOf, layTrail } from "./groups.ts";
import { partsOf } from "./parts.ts";
import { moves, onPlane, phasesOf, runUntilRepeat } from "./phases.ts";
import { bytesOf, examine, type Specimen } from "./specimen.ts";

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
 * Once `isLate` is true, it must stay true. `partsNearMisses`, for two-state rules, also tells
 * apart objects whose trails meet with no effect so far, though they may yet collide.
 */
export function separate(world: World, isLate: () => boolean, partsNearMisses = false): Separation {
  if (world.universe.population > MAX_SEPARATED) {
    throw new TooLarge(
      `A census takes at most ${digits(MAX_SEPARATED)} live cells. Select a part of the board.`,
    );
  }
  checkAnalysedBytes(world.universe.bytes);
  if (world.rule.walls && world.rule.walls.cells.population > MAX_SEPARATED) {
    throw new TooLarge("These walls are too many to examine. Select a part of the board.");
  }
  const found: Found[] = [];
  let edgeBound = 0;
  let specimenBytes = 0;
  const shouldStop = () => specimenBytes > MAX_SPECIMEN_BYTES || isLate();

  /** Finds the objects that repeat within `limit` generations, and gives the other cells. */
  function sift(universe: Universe, limit: number): Universe {
    const part = { ...world, universe };
    using trail = new Bitmap();
    const generations = layTrail(trail, part, limit, shouldStop);
    const study = byShape((shape) => {
      const specimen = examine(world, shape, generations, shouldStop);
      if (specimen) specimenBytes += bytesOf(specimen);
      return specimen;
    });
    const isTaken = (group: Group): boolean => {
      const specimen = study(group.cells);
      const [x, y] = group.cells[0];
      if (limit < SHORTEST_REST && !(specimen && moves(specimen.cycle))) return false;
      if (
        specimen &&
        (!group.isNearEdge || ignoresEdges(world, group, specimen.cycle.period, shouldStop))
      ) {
        found.push({ specimen, x, y });
      } else if (group.isNearEdge && staysPut(having(world, group.onBoard), shouldStop)) {
        edgeBound += group.cells.length;
      } else return false;
      return true;
    };
    using remaining = Bitmap.of(eachCell(universe));
    let hasTaken = false;
    const take = (group: Group): boolean => {
      if (!isTaken(group)) return false;
      for (const [x, y] of group.onBoard) remaining.take(x, y);
      hasTaken = true;
      return true;
    };
    let groupsLeft = 0;
    let isNearEdge = false;
    for (const group of groupsOf(part, remaining, trail)) {
      if (shouldStop()) break;
      if (take(group)) continue;
      groupsLeft++;
      isNearEdge ||= group.isNearEdge;
      if (partsNearMisses && limit === SHORTEST_REST) {
        for (const piece of piecesOf(world, group, shouldStop)) take(piece);
      }
    }
    const left = hasTaken
      ? fromCells(eachCell(universe).filter(([x, y]) => remaining.has(x, y)))
      : universe;
    // A large spaceship can have sparks dying behind it, which its trail never reaches.
    if (limit < LONGEST_PERIOD || groupsLeft < 2 || !isCompact(left)) return left;
    const cells = cellsOf(left);
    return isTaken({ cells, onBoard: cells, isNearEdge }) ? EMPTY : left;
  }

  let rest = world.universe;
  for (const limit of TRAILS) if (rest.population > 0 && !shouldStop()) rest = sift(rest, limit);
  const hasHugeObject = rest.population > MAX_GROUP &&
    staysPut({ ...world, universe: rest }, shouldStop);
  return { found, edgeBound, rest: rest.population, isComplete: !hasHugeObject && !shouldStop() };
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
