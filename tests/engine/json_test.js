// Arrays go through a JSON parser, and tables with a heading through a CSV parser.
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { cellsOf, drawn } from "../support/cells.js";

const CELLS = [[4, 5], [5, 5], [30, 30]];
const PAIRS = JSON.stringify(CELLS);

Deno.test("the cells are found whatever else the text holds", () => {
  const texts = [
    `{"size": [64, 48], "note": "a ] and a \\"[1, 2]\\"", "cells": ${PAIRS}}`,
    `{"game": {"tags": ["small", "mine"], "live": ${PAIRS}}}`,
    JSON.stringify(CELLS.toReversed()),
    `My cells\ncells = np.array([(4, 5),  # left ]\n (5, 5), (30, 30),])\nThat is all.`,
    `const cells = [{ x: 4, y: 5 }, { y: 5, x: 5 }, { x: 30, y: 30 }];`,
    JSON.stringify([[0, 0], ...CELLS].map(([col, row]) => ({ row, col, alive: col > 0 }))),
    CELLS.map(([x, y]) => JSON.stringify({ x, y })).join("\n"),
    `export default ${PAIRS};`,
    "(4, 5) (5, 5) (30, 30)",
    'note,x,y\n"left, 7,\n8,9,10",4,5\n"a ""b""",5,5\n,30,30',
  ];
  for (const text of texts) assertEquals(cellsOf(readPattern(text).universe), CELLS, text);
});

Deno.test("rows that a program printed one by one are a grid", () => {
  for (
    const text of [
      "['#', '.', '#']\n['.', '#', '.']",
      "[['#' '.' '#']\n ['.' '#' '.']]",
      "[[X,_,X],[_,X,_]]",
    ]
  ) {
    assertEquals(cellsOf(readPattern(text).universe), drawn("O.O/.O."), text);
  }
});

Deno.test("an object gives a name, an author and a rule, and its other keys are named", () => {
  const { about, rule, notes } = readPattern(
    `{"title": "Boat", "author": "Ann", "ruleString": "B36/S23", "wrap": true, "cells": ${PAIRS}}`,
  );
  assertEquals([about.name, about.author, rule.name], ["Boat", "Ann", "B36/S23"]);
  assertMatch(notes.join(), /“wrap” was passed over/);
});

Deno.test("what could be cells or a rule, and is not understood, is refused", () => {
  const causes = [
    [`{"birth": [3, 6], "cells": ${PAIRS}}`, "“birth” may be the rule"],
    [`{"rule": {"b": "36"}, "cells": ${PAIRS}}`, "“rule” may be the rule"],
    [`{"rule": "B3/S23", "rules": "B2/S", "cells": ${PAIRS}}`, "different rules"],
    [`{"live": ${PAIRS}, "dead": [[1, 2]]}`, "Both “live” and “dead”"],
    [`a = ${PAIRS}\nb = ${PAIRS}`, "several arrays"],
    [`${PAIRS}\n[7, 8]`, "stands beside the array"],
    ["[\n[4, 5],\n[5, 5],\n[6,", "Line 4: the array is damaged or cut short"],
    ["[[4, 5], [5, 5, 1]]", "3 values"],
    ["[[4, 5], [5.5, 5]]", "“5.5”"],
    ["[[0, 1], [1, 0]]", "a list of x and y, or the rows of a grid"],
    ['["n/a", [0, 0, 1], [1, 1, 1]]', "“n/a”"],
    ['[{"left": 4, "top": 5}]', "does not name an x and a y"],
    ['[{"x": 4, "y": 5}, {"x": 5, "y": 5, "alive": false}]', "An empty value under “alive”"],
    ['[{"x": 4, "y": 5}, {"x": 5, "y": 5, "frame": 2}]', "starts another pattern"],
    [JSON.stringify(Array.from({ length: 99 }, (_, x) => ({ x, y: 5, [x]: 1 }))), "different keys"],
    ['x,y,note\n4,5,"open\n5,5,b', "Line 2: a quotation mark is not closed"],
  ];
  for (const [text, cause] of causes) assertThrows(() => readPattern(text), Refusal, cause, text);
});
