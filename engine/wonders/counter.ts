/**
 * A binary counter in WireWorld: a clock, and a row of four equal stages, each with a lamp.
 *
 * A stage remembers its bit as an electron on a loop through an XOR gate. So a pulse that comes in
 * puts an electron on an empty loop, or cancels the one that is there. The pulse also goes on to
 * the next stage as the carry, unless the loop's electron blocks it.
 */
import { fromCells } from "../cells/builder.ts";
import { boxAt } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { together } from "../library/parts.ts";
import { parseRule } from "../rules/rule.ts";
import type { Wonder } from "./wonder.ts";

const [HEAD, TAIL, WIRE] = [1, 2, 3];

/**
 * Every letter is wire, and only says what the wire is for. A pulse comes in at `i`. `x` is the XOR
 * gate, and `m` the loop, which takes 9 generations. `c` is the carry, which the three cells of `b`
 * block by firing together. `l` leads to the lamp.
 */
const STAGE = `
  .........l.....
  .........l.....
  ........mmm....
  .......m...m...
  .......m.xxxx..
  ........xx..x..
  .......b.xxxx..
  ......b....i...
  c....bbb...iiii
  .c....c....c...
  ..cccc.c...c...
  ........c..c...
  .........cc....`;
const STAGE_WIDTH = 15;
/** The row at which a pulse enters a stage. */
const INPUT_ROW = 8;
const BITS = 4;
const LAMP_HEIGHT = 14;
/** Round the clock is 72 cells, a whole number of a stage's loops, so pulses arrive in step. */
const CLOCK = { width: 12, height: 28 };

export const COUNTER: Wonder = {
  id: "wireworld-counter",
  name: "A binary counter",
  aliases: ["WireWorld computer"],
  description: "In WireWorld electrons run along wires, and each lap of the clock adds one. " +
    "Add up the numbers over the lamps that sparkle: they count to 15, and start again.",
  view: boxAt([0, -LAMP_HEIGHT - 8], 74, 40),
  speed: 50,
  picturedAt: 780,
  labels: [
    ...Array.from({ length: BITS }, (_, bit) => ({
      text: `${2 ** bit}`,
      at: [leftOfStage(bit) + 9, -LAMP_HEIGHT - 4] as const,
    })),
    { text: "Clock", at: [leftOfStage(-1) + 7, -LAMP_HEIGHT - 4] },
  ],
  build() {
    const stage = together(wiresOf(STAGE), lamp());
    const stages = Array.from({ length: BITS }, (_, bit) => translate(stage, leftOfStage(bit), 0));
    const universe = together(...stages, translate(clock(), leftOfStage(-1), INPUT_ROW));
    return { universe, rule: parseRule("WireWorld") };
  },
};

/** The lowest bit is on the right, as in a written number, and the clock is to the right of that. */
function leftOfStage(bit: number): number {
  return (BITS - 1 - bit) * STAGE_WIDTH;
}

function wiresOf(drawing: string): Universe {
  const rows = drawing.trim().split(/\s+/);
  return fromCells(
    rows.flatMap((row, y) => [...row].flatMap((char, x) => char === "." ? [] : [[x, y, WIRE]])),
  );
}

/** A comb of wire above a stage. Every electron from the loop runs up all of its teeth. */
function lamp(): Universe {
  const rows = [...Array(LAMP_HEIGHT - 1).fill("l.l.l.l.l.l"), "lllllllllll"];
  return translate(wiresOf(rows.join("\n")), 4, -LAMP_HEIGHT);
}

/** A ring with one electron on it, and a wire out of its left side that ends at 0,0. */
function clock(): Universe {
  const { width, height } = CLOCK;
  const end = `.${"c".repeat(width - 2)}.`;
  const side = `c${".".repeat(width - 2)}c`;
  const ring = wiresOf([end, ...Array(height - 2).fill(side), end].join("\n"));
  const electron = fromCells([[2, 0, HEAD], [3, 0, TAIL]]);
  return together(wiresOf("cc"), translate(together(ring, electron), 2, -LAMP_HEIGHT - INPUT_ROW));
}
