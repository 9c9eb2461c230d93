import { part } from "../../library/parts.ts";
import { drawn, inChapter } from "../puzzle.ts";

export const STAYING = inChapter("What stays and what blinks", 2, [
  {
    id: "four-that-stay",
    name: "Four that stay",
    text: "Draw four cells that never change. A cell stays if it has two or three neighbours, " +
      "and an empty one comes alive with exactly three.",
    hint: "Let each of the four touch all of the others.",
    goal: { kind: "still", cells: 4, tool: "cell" },
    build: () => ({ added: drawn("OO/OO") }),
  },
  {
    id: "first-blink",
    name: "Three that blink",
    text: "Draw three cells that change, and are back as they were after two generations.",
    hint: "Only the middle one needs to survive.",
    goal: { kind: "oscillator", amount: 2, cells: 3, tool: "cell" },
    build: () => ({ added: drawn("OOO") }),
  },
  {
    id: "mend-the-loaf",
    name: "Mend the loaf",
    text: "A still life is a pattern that never changes. This one has lost a cell, and falls " +
      "apart when you press Play. Put the cell back.",
    hint: "Two of the cells have only one neighbour. One new cell can touch both.",
    goal: { kind: "still", cells: 7, keeps: true, tool: "cell" },
    build: () => ({ start: drawn(".OO/O..O/...O/..O"), added: drawn("O", 1, 2) }),
  },
  {
    id: "five-that-stay",
    name: "Five that stay",
    text: "There is only one still life of five cells. Find it.",
    hint: "Put four cells around an empty one, and then fill in a corner.",
    goal: { kind: "still", cells: 5, tool: "cell" },
    build: () => ({ added: drawn("OO/O.O/.O") }),
  },
  {
    id: "break-the-block",
    name: "Break the block",
    text: "A block lasts for ever. Add one cell, so that nothing at all is left.",
    hint: "Crowd it: let your cell touch two of the block's.",
    goal: { kind: "dies", amount: 30, cells: 5, keeps: true, tool: "cell" },
    build: () => ({ start: part("block"), added: drawn("O", 0, -1) }),
  },
  {
    id: "grow-a-beehive",
    name: "Grow a beehive",
    text: "A beehive has six cells. Draw only four, which grow into one.",
    hint: "Three in a row blink. What do four do?",
    goal: { kind: "becomes", amount: 30, cells: 4, tool: "cell" },
    build: () => ({ added: drawn("OOOO"), target: part("beehive") }),
  },
  {
    id: "light-the-beacon",
    name: "Light the beacon",
    text: "Add a second block, so that the two of them blink together.",
    hint: "Blocks that share a side collapse. Let them touch at a corner.",
    goal: { kind: "oscillator", amount: 2, cells: 8, keeps: true, tool: "block" },
    build: () => ({ start: part("block"), added: drawn("OO/OO", 2, 2) }),
  },
]);
