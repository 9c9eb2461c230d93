/**
 * Logic gates made of glider guns. A stream of gliders is true, and no stream is false.
 *
 * Up to three guns stand on the steps of a staircase, and fire to the south-east. One more gun
 * fires across their streams, from the top step's to the lowest's. Where two streams meet, both
 * vanish. So the crossing stream stops the first stream that it finds, and lets the others pass.
 *
 *           step 0 ╲     ╱ crossing gun
 *       step 1 ╲     ╲ ╱
 *     step 2 ╲   ╲   ╱
 */
import { boxAt, type Point } from "../cells/geometry.ts";
import { mirror, translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { after, part, together } from "../library/parts.ts";
import { EATER_OF_SWITCH, GUN_PERIOD } from "./switches.ts";
import type { Switch, Wonder } from "./wonder.ts";

/** A glider crosses 15 cells in two periods of a gun, so the streams of all steps keep time. */
const STEP = 15;
/** From here, a mirrored gun's gliders meet those of step 0 so that nothing is left of either. */
const CROSSING_GUN: Point = [39, 1];
const GUN = { width: 36, height: 9 };
/** An eater here, from a gun's corner, is at the very start of its stream. */
const MUZZLE: Point = [24, 10];
/** The eater's side. */
const EATER = 4;

/** A point that is measured from the corner of the gun on a step. */
function onStep(step: number, [x, y]: Point = [0, 0]): Point {
  return [x - STEP * step, y + STEP * step];
}

function gunOn(step: number): Universe {
  return translate(part("gosper-glider-gun"), ...onStep(step));
}

/** An eater that ends a step's stream after so many cells. */
function endOfStream(step: number, length: number): Universe {
  return translate(part("eater"), ...onStep(step, [MUZZLE[0] + length, MUZZLE[1] + length]));
}

/** The crossing gun, with an eater that ends its stream after so many cells. */
function crossingGun(length: number): Universe {
  const [left, top] = CROSSING_GUN;
  const cells = together(gunOn(0), endOfStream(0, length));
  const overhang = Math.max(0, MUZZLE[0] + length + EATER - GUN.width);
  return mirror(cells, [left - overhang, top]);
}

function input(name: string, step: number): Switch {
  const box = boxAt(onStep(step, [-1, -1]), GUN.width + 2, GUN.height + 2);
  return { name, box, eater: onStep(step, EATER_OF_SWITCH) };
}

/** A gate opens with all of its inputs on, and its streams already flowing. */
function running(...parts: Universe[]): { universe: Universe } {
  return { universe: after(12 * GUN_PERIOD, together(...parts)) };
}

const GATE = { aliases: ["logic gate", "computer"], speed: 50, picturedAt: 0 };

export const NOT_GATE: Wonder = {
  ...GATE,
  id: "not-gate",
  name: "NOT gate",
  description: "While gun A is on, its gliders shoot down those of the other gun. " +
    "Click A to switch it off, and they get through to the output.",
  view: boxAt([-8, -9], 86, 69),
  switches: [input("A", 0)],
  labels: [{ text: "Output: not A", at: [12, 57] }],
  build: () => running(gunOn(0), crossingGun(38)),
};

export const AND_GATE: Wonder = {
  ...GATE,
  id: "and-gate",
  name: "AND gate",
  description:
    "B's gliders reach the output only while A's shoot down the stream from the right. " +
    "Click A or B to switch it off, and the output runs dry.",
  view: boxAt([-23, -10], 100, 86),
  switches: [input("A", 0), input("B", 1)],
  labels: [{ text: "Output: A and B", at: [48, 71] }],
  build: () => running(gunOn(0), gunOn(1), endOfStream(1, 36), crossingGun(42)),
};

export const OR_GATE: Wonder = {
  ...GATE,
  id: "or-gate",
  name: "OR gate",
  description: "Either A or B can shoot down the stream from the right, which saves the gliders " +
    "of the lowest gun. Click both to switch them off, and only then does the output run dry.",
  view: boxAt([-32, -10], 109, 96),
  switches: [input("A", 0), input("B", 1)],
  labels: [{ text: "Output: A or B", at: [30, 82] }],
  build: () =>
    running(gunOn(0), gunOn(1), endOfStream(1, 22), gunOn(2), endOfStream(2, 32), crossingGun(56)),
};
