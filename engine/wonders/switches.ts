/** Switching a gate's input, by putting an eater in its gun's stream or taking the eater away. */
import { difference, union } from "../cells/combine.ts";
import type { Point } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import { stateAt, type Universe } from "../cells/universe.ts";
import { part } from "../library/parts.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import type { Switch } from "./wonder.ts";

export const GUN_PERIOD = 30;
/** Measured from the gun's corner. */
export const EATER_OF_SWITCH: Point = [28, 14];
/** At this generation of the gun's period, the eater's place lies clear between two gliders. */
const CLEAR_PHASE = 16;
/** Cells of the eater that stay alive while it eats. No passing glider covers them all. */
const BACK_OF_EATER: Point[] = [[2, 1], [2, 2], [2, 3], [3, 3]];

export function isOn({ eater: [left, top] }: Switch, universe: Universe): boolean {
  return !BACK_OF_EATER.every(([x, y]) => stateAt(universe, left + x, top + y));
}

/** The world first runs on for less than a period, since an eater must not land on a glider. */
export function flipSwitch(world: World, input: Switch): World {
  const wait = (CLEAR_PHASE - world.generation % GUN_PERIOD + GUN_PERIOD) % GUN_PERIOD;
  const clear = advance(world, world.generation + wait);
  const change = isOn(input, clear.universe) ? union : difference;
  return { ...clear, universe: change(clear.universe, translate(part("eater"), ...input.eater)) };
}
