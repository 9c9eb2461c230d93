import { crop, difference } from "../../cells/combine.ts";
import { type Box, boxAt } from "../../cells/geometry.ts";
import type { Universe } from "../../cells/universe.ts";
import { after, part, together } from "../../library/parts.ts";
import { drawn, inChapter, type PuzzleCells } from "../puzzle.ts";
import { GLIDER } from "./moving.ts";

/** This way round, it eats a glider that flies to the south-east. */
const EATER = "OO/O.O/..O/..OO";
const eater = () => ({ name: "Eater", cells: drawn(EATER) });

/** A whole machine as a puzzle, with what lies in some boxes taken away. */
function lacking(whole: Universe, ...boxes: Box[]): PuzzleCells {
  const added = together(...boxes.map((box) => crop(whole, box)));
  return { start: difference(whole, added), added };
}

export const MACHINES = inChapter("Guns, eaters and reflectors", 25, [
  {
    id: "eat-the-glider",
    name: "Eat the glider",
    text: "An eater is a still life that can swallow a glider, and then heal. Put it in this " +
      "one's way.",
    hint: "It is already the right way round. Start at the glider's lower right cell, and go " +
      "three cells right and two down. The eater's top left cell goes there.",
    goal: { kind: "becomes", amount: 300, cells: 12, keeps: true, tool: "pattern" },
    build: () => ({
      start: drawn(GLIDER),
      added: drawn(EATER, 7, 6),
      target: drawn(EATER),
      part: eater(),
    }),
  },
  {
    id: "queen-bee",
    name: "The queen bee",
    text:
      "She flies to and fro, but drops a beehive at each turn and then crashes into it. On the " +
      "left, a block clears that away. Give her one on the right, so that she goes on for ever.",
    hint:
      "Step until the beehive is made. The block goes in the same two rows as the other block, " +
      "with one free column between it and the beehive.",
    goal: { kind: "settles", amount: 30, cells: 20, keeps: true, tool: "block" },
    build: () => lacking(part("queen-bee-shuttle"), boxAt([20, 3], 2, 2)),
  },
  {
    id: "stop-the-stream",
    name: "Stop the stream",
    text: "This gun fires a glider every 30 generations, for ever. Place the eater so that it " +
      "takes them all.",
    hint:
      "Play for a moment, and note a cell that the gliders pass over. If the eater is destroyed " +
      "there, undo, and try one cell to either side.",
    goal: { kind: "settles", amount: 30, cells: 43, keeps: true, tool: "pattern" },
    build: () => ({ start: part("gosper-glider-gun"), added: drawn(EATER, 31, 17), part: eater() }),
  },
  {
    id: "mend-the-gun",
    name: "Mend the gun",
    text: "This gun is two queen bees, and it has lost the block at each end. Put both back, so " +
      "that it feeds the eater for ever.",
    hint: "Step to generation 22, where each bee has left a beehive on the outside. A block goes " +
      "beside the upper two rows of each, with one free column between. Reset before you place " +
      "them.",
    goal: { kind: "settles", amount: 30, cells: 43, keeps: true, tool: "block" },
    build: () =>
      lacking(
        together(part("gosper-glider-gun"), drawn(EATER, 31, 17)),
        boxAt([0, 4], 2, 2),
        boxAt([34, 2], 2, 2),
      ),
  },
  {
    id: "aim-at-the-snark",
    name: "Round the corner",
    text:
      "This reflector, the Snark, turns a glider through a right angle and is none the worse. " +
      "Send one in from the lower left.",
    hint: "Turn the glider until it flies up and to the right. It has to graze the lower right " +
      "corner of the block in the middle. From a direct hit, move it right, a cell at a " +
      "time.",
    goal: { kind: "becomes", amount: 300, cells: 57, keeps: true, tool: "glider" },
    build: () => ({
      ...lacking(part("snark"), boxAt([0, 18], 6, 6)),
      target: after(60, part("snark")),
    }),
  },
  {
    id: "eat-the-spaceship",
    name: "A bigger meal",
    text: "An eater can swallow this spaceship too, which flies to the left. Flip the eater, " +
      "and let the ship only just brush its top.",
    hint:
      "Flip it once, so that its square head is at the top right. The ship's lowest row has to " +
      "pass just above that head. If that fails, move the eater one cell sideways.",
    goal: { kind: "becomes", amount: 300, cells: 16, keeps: true, tool: "pattern" },
    build: () => ({
      start: part("lightweight-spaceship"),
      added: drawn("..OO/.O.O/.O/OO", -14, 4),
      target: drawn(EATER),
      part: eater(),
    }),
  },
]);
