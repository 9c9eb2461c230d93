/**
 * The arithmetic by which a run chooses between tiles and HashLife. Times are in milliseconds.
 * Tiles show their pace at once, but HashLife gathers speed, so the two are not treated alike.
 */
import type { Universe } from "../cells/universe.ts";
import type { Runner } from "./runner.ts";
import { isShortOfMemory } from "./spare_memory.ts";

/** The time in which HashLife usually shows what it can do. */
export const RUN_UP = 60;
/**
 * HashLife goes first if the generations times the cells are more than this, for which tiles might
 * take ten seconds. Beyond MOST_CELLS, a wrong start costs more only as the whole run does.
 */
const BEYOND_TILES = 2 ** 33;
const MOST_CELLS = 2 ** 19;
/** HashLife's share of the time that tiles have had, and of the time that they still need. */
const TRIAL_SHARE = 1 / 10;
const GOAL_SHARE = 1 / 6;
/** Bounds for a runner's `growth`, and what is hoped of a HashLife that has hardly begun. */
const STEEPEST = 3;
const FLATTEST = 0.1;
const HOPED_FOR = 0.5;

export function favoursHashLife({ population, bytes }: Universe, generations: number): boolean {
  // Many cells in few nodes are regular, and would take many tiles.
  const isRegular = population > 20 * bytes;
  const isFar = generations * Math.min(population, MOST_CELLS) > BEYOND_TILES;
  return isRegular || isFar && !isShortOfMemory();
}

export function timeOfTiles(tiles: Runner, goal: number): number {
  return tiles.timeTo(goal, growthOfTiles(tiles));
}

/** A pattern that slows HashLife down will slow tiles too, even if they have not yet felt it. */
export function timeOfHashLife(hashLife: Runner, goal: number, tiles?: Runner): number {
  const growth = Math.max(hashLife.growth || HOPED_FOR, FLATTEST);
  return hashLife.timeTo(goal, Math.min(growth, tiles ? growthOfTiles(tiles) : 1));
}

/**
 * The time that HashLife may have in all while tiles lead. It is bounded, as chaos may burn out.
 */
export function allowanceBeside(tiles: Runner, goal: number): number {
  const forGoal = Math.min(GOAL_SHARE * timeOfTiles(tiles, goal), RUN_UP + 2 * tiles.spent);
  return Math.max(TRIAL_SHARE * tiles.spent, forGoal);
}

function growthOfTiles({ growth }: Runner): number {
  return Math.min(Math.max(growth || 1, 1), STEEPEST);
}
