/** Wonders that grow by themselves from a simple start. */
import { fromRows } from "../cells/builder.ts";
import { boxAround, boxAt } from "../cells/geometry.ts";
import { mirror, rotate, translate } from "../cells/transform.ts";
import { part, together } from "../library/parts.ts";
import { parseRule } from "../rules/rule.ts";
import type { Wonder } from "./wonder.ts";

export const SPACEFILLER: Wonder = {
  id: "spacefiller",
  name: "Filling the plane",
  description: "Four corners fly apart, and weave stripes between them that never move again. " +
    "Half of all that they pass is left alive, for ever.",
  view: boxAround([13, 13], 70, 48),
  speed: 25,
  follows: true,
  picturedAt: 40,
  build: () => ({ universe: part("max") }),
};

export const ACORN: Wonder = {
  id: "acorns-life",
  name: "An acorn's life",
  description: "Seven cells boil for 5,206 generations, and thirteen gliders get away. " +
    "Watch the last fire go out, and leave a forest that only blinks.",
  view: boxAt([-88, -118], 224, 176),
  speed: 250,
  picturedAt: 400,
  // Upright, it grows wider than tall, as a window is.
  build: () => ({ universe: rotate(part("acorn")) }),
};

const LINE_LENGTH = 2048;

export const SIERPINSKI: Wonder = {
  id: "sierpinski",
  name: "Sierpinski's triangles",
  aliases: ["fractal", "line"],
  description: "One straight line of 2,048 cells splits, and splits again, while its ends burn. " +
    "What it leaves is a fractal: triangles within triangles.",
  view: boxAround([LINE_LENGTH / 2, 0], LINE_LENGTH + 40, LINE_LENGTH + 40),
  speed: 100,
  picturedAt: 1100,
  build: () => ({ universe: fromRows("O".repeat(LINE_LENGTH)) }),
};

export const BREEDER: Wonder = {
  id: "breeder",
  name: "Two breeders",
  description:
    "Each of the two fleets launches engines, and each engine lays a trail of its own. " +
    "More and more are at work, so the population grows ever faster.",
  view: boxAround([120, 0], 280, 190),
  speed: 250,
  follows: true,
  picturedAt: 4000,
  build() {
    // One breeder's trails all go to one side, so its mirror image makes an arrowhead of them.
    const lower = translate(part("rileys-breeder"), 0, 30);
    const upper = mirror(rotate(rotate(lower)), [0, -lower.bounds.bottom]);
    return { universe: together(upper, lower) };
  },
};

export const REPLICATOR: Wonder = {
  id: "replicator",
  name: "A replicator",
  aliases: ["HighLife"],
  description: "In HighLife, where six neighbours also give birth, this shape copies itself " +
    "every 12 generations. Copies that meet cancel, so a crowd falls back to two, again and again.",
  view: boxAround([2, 2], 48, 48),
  speed: 25,
  follows: true,
  picturedAt: 84,
  build: () => ({
    universe: fromRows("..OOO/.O..O/O...O/O..O./OOO.."),
    rule: parseRule("B36/S23"),
  }),
};
