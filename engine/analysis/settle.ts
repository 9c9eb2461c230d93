/**
 * Finds the first generation from which the population repeats. The search looks ahead of the
 * board, and moves the board only past generations that cannot be the answer. So a search that is
 * lost can start again from the board, and ends in the same place.
 */
import { checkAnalysedBytes } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { ruleTableOf } from "../rules/law.ts";
import { liveWorld } from "../rules/live_world.ts";
import { checkGeneration, type World } from "../rules/world.ts";
import { advance, stepperOf } from "../steppers/advance.ts";
import { isAtRest, periodOfAsh } from "./at_rest.ts";
import { findCycle, searchCycle } from "./cycle.ts";
import { onset } from "./identify.ts";
import { runUntilRepeat } from "./phases.ts";
import { growthOf, repeatsFrom, repetitionOf } from "./repetition.ts";
import { type Ending, type Search, SETTLING, startSearch } from "./settling.ts";

const { maxPeriod, maxBytes, maxQuietWork, maxGenerations } = SETTLING;
/** Two periods that both fit this many generations have a common one, so none fits by chance. */
const WINDOW = 2 * maxPeriod;
/** The generations between two looks at the populations. */
const STRIDE = 256;
/** The longest period of the population that makes a world worth trying as plain ash. */
const ASH_PERIOD = 60;

export interface Slice {
  /** The world to move the board to, without its marks. If it has settled, this is where it did. */
  readonly world: World;
  /** What to give the next slice, together with that world. Null before the first. */
  readonly search: Search | null;
  /** Null while the search goes on. */
  readonly ending: Ending | null;
}

/** Searches on until `shouldStop`, but always gets a little further. */
export function settle(world: World, earlier: Search | null, shouldStop: () => boolean): Slice {
  world = liveWorld(world);
  const search = earlier?.since === world.generation ? earlier : startSearch(world);
  try {
    checkAnalysedBytes(world.universe.bytes);
    if (search !== earlier && findCycle(world, [2])) {
      return { world, search, ending: { kind: "settled" } };
    }
    const slice = lookAhead(world, search, shouldStop);
    if (!ruleTableOf(world.rule) || slice.ending?.kind !== "settled") return slice;
    return { ...slice, world: untilCycle(slice.world, slice.search.reached) };
  } catch (error) {
    if (error instanceof TooLarge) return { world, search, ending: { kind: "too large" } };
    throw error;
  }
}

function lookAhead(
  board: World,
  search: Search,
  shouldStop: () => boolean,
): Slice & { search: Search } {
  let { since, reached, proofAt, ahead } = search;
  const populations = [...search.populations];
  using stepper = stepperOf({ ...board, universe: ahead, generation: reached });
  const mayGrow = () => reached - since < WINDOW && search.maxPopulation < Infinity;

  /** Takes note that the populations repeat from this index at the earliest. */
  const repeatFrom = (index: number) => {
    const generation = reached - (populations.length - 1 - index);
    if (index > 0 && generation > since) [since, proofAt] = [generation, 0];
  };

  const judge = (): Ending | null => {
    if (looksLikeAsh(populations)) {
      const world = { ...board, universe: stepper.universe(), generation: reached };
      const index = settlingOfAsh(world, populations);
      if (index !== null) {
        repeatFrom(index);
        return { kind: "settled" };
      }
    }
    repeatFrom(repetitionOf(populations, maxPeriod).from);
    populations.splice(0, populations.length - (WINDOW + 1));
    const quiet = reached - since;
    if (quiet >= Math.max(WINDOW, proofAt)) {
      const work = stepper.bytes * stepper.slowness;
      board = advance(board, since);
      if (isAtRest(advance(board, reached - WINDOW), maxQuietWork / work)) {
        return { kind: "settled" };
      }
      if (quiet * work > maxQuietWork) return { kind: "unproved", generations: quiet };
      proofAt = 1.5 * quiet;
    }
    const isPatient = populations.length <= WINDOW || reached < search.patientUntil;
    const growth = !isPatient && mayGrow() && growthOf(populations);
    if (growth) return { kind: "grows", growth };
    return since - search.start >= maxGenerations ? { kind: "restless" } : null;
  };

  let ending: Ending | null = null;
  while (!ending) {
    checkGeneration(reached + 1);
    reached += stepper.run(1);
    const { population } = stepper;
    populations.push(population);
    const isLookDue = (reached - search.start) % STRIDE === 0;
    // An explosion can fill every tile there is within one stride.
    if (stepper.bytes > maxBytes) ending = { kind: "too large" };
    else if (population > search.maxPopulation && mayGrow()) {
      ending = { kind: "grows", growth: null };
    } else if (isLookDue) ending = judge();
    if ((isLookDue || stepper.slowness > 1) && shouldStop()) break;
  }
  if (!ending) ahead = stepper.universe();
  const world = advance(board, since);
  return { world, search: { ...search, since, reached, proofAt, populations, ahead }, ending };
}

/** Whether the populations have lately come to a short period. So only a few tries are made. */
function looksLikeAsh(populations: readonly number[]): boolean {
  const quiet = populations.length - repetitionOf(populations, ASH_PERIOD).from;
  return quiet >= 2 * ASH_PERIOD && quiet <= maxPeriod;
}

/**
 * Most worlds end as plain ash, which can be proved long before a whole window has been quiet.
 * `populations` end at `world`. Gives the index from which they repeat for ever, or else null.
 */
function settlingOfAsh(world: World, populations: readonly number[]): number | null {
  const period = periodOfAsh(world);
  if (period === null || period > maxPeriod) return null;
  const next = runUntilRepeat(world, period, () => false).populations.slice(1);
  return repeatsFrom([...populations, ...next], next.length);
}

/**
 * A signal runs along a wire without changing the population. So under a rule table, cells that all
 * come back by the generation `reached` have settled only once they do.
 */
function untilCycle(world: World, reached: number): World {
  const later = advance(world, reached);
  const { cycle } = searchCycle(later, maxPeriod);
  // Half a search would give a wrong generation, so only the job's time limit ends this one.
  return cycle ? onset(world, later, cycle, () => false) : world;
}
