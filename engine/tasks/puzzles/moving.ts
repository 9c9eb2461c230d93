import { part } from "../../library/parts.ts";
import { drawn, inChapter } from "../puzzle.ts";

/** It flies to the south-east, as the Glider button's does. */
export const GLIDER = "..O/O.O/.OO";

export const MOVING = inChapter("Moving and colliding", 10, [
  {
    id: "mend-the-glider",
    name: "Make it fly",
    text: "Add one cell to these four, so that they move across the board and keep their shape.",
    hint: "The three in a row are its front. The new cell goes two rows above their middle.",
    goal: { kind: "spaceship", cells: 5, keeps: true, tool: "cell" },
    build: () => ({ start: drawn("..O/OOO", 0, 1), added: drawn("O", 1, 0) }),
  },
  {
    id: "shoot-the-block",
    name: "Shoot the block",
    text: "Place one glider that hits the block, so that nothing is left of either.",
    hint: "The glider flies down and to the right. Start well above and to the left, and aim " +
      "for the middle.",
    goal: { kind: "dies", amount: 300, cells: 9, keeps: true, tool: "glider" },
    build: () => ({ start: part("block"), added: drawn(GLIDER, -8, -8) }),
  },
  {
    id: "honey-farm",
    name: "A honey farm",
    text: "A glider that only just catches a block can turn it into four beehives. Find that " +
      "shot.",
    hint: "Aim for the middle of the block. Then start the glider further to the right, a cell " +
      "at a time. It takes about four.",
    goal: { kind: "becomes", amount: 300, cells: 9, keeps: true, tool: "glider" },
    build: () => ({
      start: part("block"),
      added: drawn(GLIDER, -4, -8),
      target: part("honey-farm"),
    }),
  },
  {
    id: "two-make-a-block",
    name: "Two make a block",
    text: "Add a second glider, so that the two meet at a right angle and leave one block. " +
      "Rotate and Flip turn yours before you place it.",
    hint: "Flip your glider, so that it flies down and to the left. Start it to the right of the " +
      "other and three rows higher. If that fails, move it one cell further right.",
    goal: { kind: "becomes", amount: 300, cells: 10, keeps: true, tool: "glider" },
    build: () => ({ start: drawn(GLIDER), added: drawn("O/O.O/OO", 9, -3), target: part("block") }),
  },
  {
    id: "mend-the-spaceship",
    name: "A faster ship",
    text:
      "This ship should fly straight to the left, twice as fast as a glider. It lacks two cells.",
    hint: "Its front is an L, with a bottom row of four and a left side of three.",
    goal: { kind: "spaceship", cells: 9, keeps: true, tool: "cell" },
    build: () => ({ start: drawn(".O..O/O/....O/OO.O"), added: drawn("O/..O", 0, 2) }),
  },
  {
    id: "a-long-life",
    name: "A long life",
    text: "Join five cells side to side. Most such shapes settle within a dozen generations. " +
      "Find the one that takes more than a thousand.",
    hint:
      "Start with a column of three. Add one cell left of its middle, and one right of its top.",
    goal: { kind: "lasts", amount: 1000, cells: 5, tool: "cell" },
    build: () => ({ added: drawn(".OO/OO/.O") }),
  },
]);
