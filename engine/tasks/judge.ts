/**
 * Says whether some cells meet a goal, and why. They are judged from their own generation on, so
 * what only turns into a still life is not one.
 */
import { describeCycle, findCycle } from "../analysis/cycle.ts";
import { moves, phasesOf, runUntilRepeat } from "../analysis/phases.ts";
import { settle, type Slice } from "../analysis/settle.ts";
import { changedCells, difference } from "../cells/combine.ts";
import { normalize } from "../cells/transform.ts";
import { equals, type Universe } from "../cells/universe.ts";
import { readPattern } from "../formats/read.ts";
import { sidesOf, turnOnce } from "../library/turning.ts";
import { counted, digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import { isSameRule, spellRule } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import { type TaskGoal, USUAL_GENERATIONS, type Verdict } from "./goal.ts";

type Judge = (world: World, goal: TaskGoal, shouldStop: () => boolean) => Verdict;

const yes = (reason: string): Verdict => ({ isSolved: true, reason });
const no = (reason: string): Verdict => ({ isSolved: false, reason });
const UNDECIDED = no("This could not be decided in the time that a check may take.");

export function judge(
  answer: World,
  handedOut: World,
  goal: TaskGoal,
  shouldStop: () => boolean,
): Verdict {
  if (!isSameRule(answer.rule, handedOut.rule)) {
    return no(`The rule has to stay ${spellRule(handedOut.rule)}.`);
  }
  try {
    const world = liveWorld(answer);
    const fault = faultAtStart(world.universe, liveWorld(handedOut).universe, goal);
    return fault ? no(fault) : JUDGES[goal.kind](world, goal, shouldStop);
  } catch (error) {
    if (error instanceof TooLarge) return no("This is too large to be checked.");
    throw error;
  }
}

function faultAtStart(cells: Universe, given: Universe, goal: TaskGoal): string | undefined {
  const { population } = cells;
  if (population === 0) return "There are no cells yet.";
  const removed = goal.keeps ? difference(given, cells).population : 0;
  if (removed > 0) return `It lacks ${counted(removed, "cell")} of those that were handed out.`;
  if (population !== (goal.cells ?? population)) {
    return `It has ${counted(population, "cell")}, and must have ${digits(goal.cells!)}.`;
  }
  const changed = goal.changes === undefined ? 0 : changedCells(given, cells).population;
  if (changed > (goal.changes ?? 0)) {
    return `It differs in ${counted(changed, "cell")}, and may in only ${digits(goal.changes!)}.`;
  }
}

const at = ({ generation }: World, age: number) => `generation ${digits(generation + age)}`;

/** Whether the cells come back, moved or not, and after the period that is asked for. */
function comesBack(shouldMove: boolean): Judge {
  return (world, { amount }, shouldStop) => {
    const limit = Math.max(amount ?? 0, 4 * USUAL_GENERATIONS);
    const { cycle, populations } = runUntilRepeat(world, limit, shouldStop);
    const end = populations.indexOf(0);
    if (end > 0) return no(`It dies out at ${at(world, end)}.`);
    if (!cycle) {
      if (populations.length <= (amount ?? limit)) return UNDECIDED;
      const time = counted(amount ?? limit, "generation");
      return no(`It does not come back to the shape that it starts in within ${time}.`);
    }
    if (moves(cycle) && !findCycle(world, [cycle.period])) return no("It runs into the edge.");
    const isOfKind = shouldMove ? moves(cycle) : !moves(cycle) && cycle.period > 1;
    const what = `It is ${withArticle(describeCycle(cycle))}`;
    if (!isOfKind) return no(`${what}.`);
    return cycle.period === (amount ?? cycle.period)
      ? yes(`${what}.`)
      : no(`${what}, not ${amount}.`);
  };
}

function withArticle(description: string): string {
  return `${description.startsWith("O") ? "an" : "a"} ${description.toLowerCase()}`;
}

/** Gives the world at the generation where it settles, or else a verdict. */
function untilSettled(world: World, shouldStop: () => boolean): World | Verdict {
  const { world: settled, ending }: Slice = settle(world, null, shouldStop);
  if (ending?.kind === "settled") return settled;
  return ending?.kind === "grows" ? no("It keeps growing, and does not settle.") : UNDECIDED;
}

function orientationsOf(cells: Universe, { rule }: World): Universe[] {
  const sides = sidesOf(rule);
  const all = [cells, turnOnce(cells, "flip", sides)];
  while (all.length < 2 * sides) all.push(turnOnce(all.at(-2)!, "rotate", sides));
  return all.map((each) => normalize(each));
}

const JUDGES: Record<TaskGoal["kind"], Judge> = {
  still(world) {
    const [, next] = phasesOf(world, 2);
    if (!equals(next, world.universe)) return no(`It changes at ${at(world, 1)}.`);
    return yes(`It is a still life of ${counted(next.population, "cell")}.`);
  },
  oscillator: comesBack(false),
  spaceship: comesBack(true),

  dies(world, { amount = USUAL_GENERATIONS }, shouldStop) {
    const { cycle, populations } = runUntilRepeat(world, amount, shouldStop);
    const end = populations.indexOf(0);
    if (end > 0) return yes(`It dies out at ${at(world, end)}.`);
    if (cycle) return no(`It is ${withArticle(describeCycle(cycle))}, and never dies.`);
    if (populations.length <= amount) return UNDECIDED;
    return no(`It still has ${counted(populations[amount], "cell")} at ${at(world, amount)}.`);
  },

  lasts(world, { amount = USUAL_GENERATIONS }, shouldStop) {
    const settled = untilSettled(world, shouldStop);
    if ("isSolved" in settled) return settled;
    const ends = `It ${settled.universe.population ? "settles" : "dies out"} at ${at(settled, 0)}`;
    return settled.generation - world.generation >= amount
      ? yes(`${ends}.`)
      : no(`${ends}, too soon.`);
  },

  becomes(world, { amount = USUAL_GENERATIONS, pattern = "" }, shouldStop) {
    const wanted = orientationsOf(liveWorld(readPattern(pattern)).universe, world);
    let age = 0;
    for (const cells of phasesOf(world, amount + 1)) {
      const isWanted = cells.population === wanted[0].population &&
        wanted.some((one) => equals(one, normalize(cells)));
      if (isWanted && age === 0) return no("It has to become that pattern, and not start as it.");
      if (isWanted) return yes(`It becomes that pattern at ${at(world, age)}.`);
      if (cells.population === 0) return no(`It dies out at ${at(world, age)}.`);
      if (shouldStop()) return UNDECIDED;
      age++;
    }
    return no(`It has not become that pattern, with nothing else, by ${at(world, amount)}.`);
  },

  settles(world, { amount }, shouldStop) {
    const settled = untilSettled(world, shouldStop);
    if ("isSolved" in settled) return settled;
    if (settled.universe.population === 0) return no(`It dies out at ${at(settled, 0)}.`);
    // The population can repeat a little sooner than the cells do.
    const later = runUntilRepeat(settled, USUAL_GENERATIONS, shouldStop);
    const cycle = later.cycle ??
      (later.last &&
        runUntilRepeat(later.last, Math.max(amount ?? 0, USUAL_GENERATIONS), shouldStop).cycle);
    if (!cycle) {
      return shouldStop() ? UNDECIDED : no("Something flies away, so the whole never repeats.");
    }
    const ends = `It ends as ${withArticle(describeCycle(cycle))}.`;
    const isRight = !moves(cycle) && (amount ? cycle.period === amount : cycle.period > 1);
    return isRight ? yes(ends) : no(ends);
  },
};
