import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { cellsOf, drawn } from "../support/cells.js";

const CELLS = drawn(".O./..O/OOO", 9, 4);
const read = (text) => cellsOf(readPattern(text).universe);
const list = (spell) => CELLS.map(([x, y]) => spell(x, y)).join("\n");
const PLAIN = list((x, y) => `${x} ${y}`);

Deno.test("pairs are read as programs print them", () => {
  const texts = [
    ...[" ", ",", ", ", ";", "\t"].map((gap) => list((x, y) => x + gap + y)),
    list((x, y) => `(${x}, ${y})`),
    list((x, y) => `${x}.0 ${y}.0`),
    list((x, y) => `${x} ${y}  # a cell`),
    list((x, y) => `${x / 10}e+01 ${y}.000e+00`),
    JSON.stringify(CELLS),
    JSON.stringify(CELLS, null, 2),
    JSON.stringify({ name: "Glider", cells: CELLS.map(([x, y]) => ({ y, x })) }, null, 2),
    `cells = {${CELLS.map(([x, y]) => `(${x}, ${y})`).join(", ")}}`,
    `x,y\n${list((x, y) => `${x},${y}`)}`,
    `row;col\n${list((x, y) => `${y};${x}`)}`,
    `Glider (1969)\n// from (0, 0)\n${PLAIN}\nThat is all.`,
    `Board size: 30 30\n${PLAIN}`,
    `#Life 1.05\n${PLAIN}`,
  ];
  for (const text of texts) assertEquals(read(text), CELLS, text);
});

Deno.test("sizes and counts before the pairs are passed over, with a note", () => {
  for (
    const sizes of [
      "5",
      "30\n30",
      "30 30\n5",
      "30\n30\n100\n5",
      "30 30 5",
      "30 x 30",
      "5\n30 30",
      "30,30",
    ]
  ) {
    const { universe, notes } = readPattern(`${sizes}\n${PLAIN}`);
    assertEquals(cellsOf(universe), CELLS, sizes);
    assertMatch(notes[0], /sizes or counts/);
  }
});

Deno.test("a count or a signature shows that a far first pair is a cell", () => {
  for (const above of ["6", "#Life 1.06"]) {
    assertEquals(read(`${above}\n30 30\n${PLAIN}`), [...CELLS, [30, 30]]);
  }
});

Deno.test("under a signature, a first pair that could be a size is pointed out", () => {
  assertMatch(readPattern(`#Life 1.06\n30 30\n${PLAIN}`).notes[0], /“30 30” was read as a cell/);
  assertEquals(readPattern(`#Life 1.06\n12 7\n${PLAIN}`).notes, []);
});

Deno.test("a list with two readings, or with a line unaccounted for, is refused", () => {
  const causes = [
    [`30 30\n${PLAIN}`, "Line 1: “30 30” could be the size of the board, or a cell"],
    [`${PLAIN}\n-1 -1`, "Line 6: “-1 -1” could be a cell, or mark the end"],
    [`Glider ${PLAIN}`, "Line 1: “Glider 10 4” could be a title, or end with the first cell"],
    [`#Life 1.06\nMy cells: ${PLAIN}`, "Line 2: “My cells: 10 4” could be a title"],
    [`${PLAIN}\n7`, "Line 6: “7” is not two whole numbers"],
    [`0 0\n7\n${PLAIN}`, "Line 2"],
    [`1,2 3,4\n${PLAIN}`, "Line 1"],
    [`1.5,2\n${PLAIN}`, "Line 1"],
    [`about 10,4\n${PLAIN}`, "Line 1"],
    [`#DIV/0!,4\n${PLAIN}`, "Line 1: “#DIV/0!” stands where a number should be"],
    [JSON.stringify([[null, 4], ...CELLS], null, 2), "“null”"],
    [`${PLAIN}\n7 8 1`, "Line 6"],
    [`${PLAIN}\n7,x`, "Line 6"],
    [`${PLAIN}\n.O.`, "Line 6"],
    [`${PLAIN}\nand another\n${PLAIN}`, "Line 6: “and another” stands between"],
    ["#Life 1.05\n#P 0 0\n**\n3 4", "Line 4"],
  ];
  for (const [text, cause] of causes) assertThrows(() => readPattern(text), Refusal, cause);
});

Deno.test("the size above cells that cannot be read is not taken for the only cell", () => {
  for (const text of ["3 3\nqwq\nwwq\nqqq", "30 30\nadd 3 1\nadd 4 2"]) {
    assertThrows(() => readPattern(text), Refusal, "Line");
  }
  assertEquals(read("2 2\n##\n##"), drawn("OO/OO"));
});
