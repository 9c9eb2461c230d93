/** A quick look at what a pattern does first, from which to choose how to show it. */
import type { Box } from "../cells/geometry.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import { isBounded } from "../rules/topology.ts";
import { populationOf, type World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { findCycle } from "./cycle.ts";

export interface Forecast {
  /** The period, if the pattern is a still life, or an oscillator or spaceship with a short one. */
  readonly period: number | null;
  /** How fast each side of the bounds moves out, in cells a generation. 0 if it hardly does. */
  readonly spread: Record<keyof Box, number>;
  /** The later population, as a multiple of the present one. */
  readonly growth: number;
  /** The present bounds of the live cells. Missing if the pattern was too large to look at. */
  readonly bounds?: Box;
}

export const FORECAST_GENERATIONS = 128;
const SHORT_PERIODS = Array.from({ length: 15 }, (_, i) => i + 1);
/** Sparks reach a few cells beyond a pattern that is going nowhere. */
const LEAST_SPREAD = 8;
const MAX_POPULATION = 200_000;

const STANDING: Forecast = {
  period: null,
  spread: { left: 0, top: 0, right: 0, bottom: 0 },
  growth: 1,
};

/** A larger pattern is taken to stand still, which spares its player the wait. */
export function canForecast(world: World): boolean {
  return populationOf(world) <= MAX_POPULATION;
}

export function forecast(world: World, shouldStop?: () => boolean): Forecast {
  if (!canForecast(world)) return STANDING;
  world = liveWorld(world);
  try {
    const period = findCycle(world, SHORT_PERIODS, shouldStop)?.period ?? null;
    const later = advance(world, world.generation + FORECAST_GENERATIONS, shouldStop);
    const growth = later.universe.population / (world.universe.population || 1);
    const staysPut = growth === 0 || isBounded(world.rule.topology);
    const spread = staysPut ? STANDING.spread : spreadOf(world, later);
    return { period, growth, spread, bounds: world.universe.bounds };
  } catch (error) {
    // Looking ahead is no reason to refuse a pattern that has not yet reached a limit.
    if (error instanceof TooLarge) return STANDING;
    throw error;
  }
}

function spreadOf(world: World, later: World): Forecast["spread"] {
  const before = world.universe.bounds;
  const after = later.universe.bounds;
  const rate = (cells: number) =>
    cells < LEAST_SPREAD ? 0 : cells / (later.generation - world.generation);
  return {
    left: rate(before.left - after.left),
    top: rate(before.top - after.top),
    right: rate(after.right - before.right),
    bottom: rate(after.bottom - before.bottom),
  };
}
