import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { Buffer } from "node:buffer";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { cellsOf, drawn, statesOf } from "../support/cells.js";

const GLIDER = drawn(".O./..O/OOO");
const read = (text) => cellsOf(readPattern(text).universe);

Deno.test("RLE keeps its position, generation, rule and comments", () => {
  const pattern = readPattern(
    "#CXRLE Pos=-100000000,7 Gen=42\n#N Gull\n#O A. Nonymous\n#C Flies.\n#C at x = 1, y = 2\n" +
      "x = 3, y = 3, rule = 23/36\nbo$2bo$3o!",
  );
  assertEquals(cellsOf(pattern.universe), drawn(".O./..O/OOO", -100_000_000, 7));
  assertEquals([pattern.generation, spellRule(pattern.rule)], [42, "B36/S23"]);
  const comments = ["Flies.", "at x = 1, y = 2"];
  assertEquals(pattern.about, { name: "Gull", author: "A. Nonymous", comments });
});

Deno.test("Life 1.05 and 1.06 keep their coordinates", () => {
  const blocks = readPattern("#Life 1.05\n#R 23/36\n#P -2 -1\n.*\n\n*\n#P 10 0\n**");
  assertEquals(cellsOf(blocks.universe), [[-1, -1], [-2, 0], [10, 0], [11, 0]]);
  assertEquals(spellRule(blocks.rule), "B36/S23");
  assertEquals(read("#Life 1.06\n5 -7\n-3 2\n5 -7"), [[5, -7], [-3, 2]]);
});

Deno.test("a bare #P carries on where the rows before it ended", () => {
  assertEquals(read("#Life 1.05\n#P\n.*\n..*\n#P\n***"), GLIDER);
  assertEquals(spellRule(readPattern("#Life 1.05\n#R B234\n#P\n**").rule), "B234/S");
});

Deno.test("a rule is found wherever it is stated", () => {
  const texts = [
    "#r 23/36\nx = 1, y = 1\no!",
    "#C joined #r 23/36\no!",
    "rule = B36/S23\no!",
    "x = 1, y = 1\nrule = B36/S23\no!",
    "y = 1, x = 1, rule = B36/S23\no!",
    "!Rule: B36/S23\nO",
    "x = 1, y = 1, r = B36/S23\no!",
    "House rule = keep it small\nx = 1, y = 1, rule = B36/S23\no!",
    "B36/S23\n.O",
    "// rule: B36/S23\n.O",
    "x = 2, y = 2, rule = B36/S23\n.O\nO.",
    '{"rule": "B36/S23", "cells": [[4, 0], [5, 0]]}',
  ];
  for (const text of texts) assertEquals(spellRule(readPattern(text).rule), "B36/S23", text);
});

Deno.test("History and Super patterns keep every state, walls included", () => {
  const states = (text) => statesOf(readPattern(text).universe).map(([, , state]) => state);
  assertEquals(states("x = 7, y = 1, rule = LifeHistory\n.ABCDEF!"), [1, 2, 3, 4, 5, 6]);
  assertEquals(states("x = 0, y = 0, rule = B36/S23Super\nAFGXpA!"), [1, 6, 7, 24, 25]);
  assertEquals(states("[M2]\n#R LifeSuper\n1 13 14 25 8"), [13, 14, 25, 8]);
  assertThrows(() => readPattern("x = 0, y = 0, rule = LifeSuper\npB!"), Refusal, "no state 26");
});

Deno.test("a rule that is stated by an alias is spelled out in a note", () => {
  const { notes } = readPattern("x = 3, y = 1, rule = Pedestrian Life\n3o!");
  assertMatch(notes[0], /was read as B38\/S23/);
});

Deno.test("on a bounded grid, a pattern goes where Golly puts it", () => {
  const corner = (header) => read(`${header}, rule = B3/S23:P10,10\n3o!`)[0];
  assertEquals(corner("x = 3, y = 1"), [-1, 0]);
  assertEquals(corner("x = 8, y = 6"), [-4, -3]);
  assertEquals(corner("x = 0, y = 0"), [-5, -5]);
  assertEquals(corner("#CXRLE Pos=2,3\nx = 3, y = 1"), [2, 3]);
});

Deno.test("spaces in plaintext are read for what the rows show them to be", () => {
  for (const text of [" O\n  O\nOOO", ". O .\n. . O\nO O O", ".O\n    ..O\n    OOO"]) {
    assertEquals(read(text), GLIDER, text);
  }
});

Deno.test("a header that runs into the cells is settled by the stated size", () => {
  assertEquals(read("x = 4, y = 1, rule = B3/S234o!"), drawn("OOOO"));
  assertEquals(read("x = 1, y = 1, rule = B3/S234o!"), drawn("O"));
  assertEquals(read("x = 12, y = 1\n1\n2o!"), drawn("O".repeat(12)));
});

Deno.test("a blank line inside RLE loses no cells", () => {
  assertEquals(read("bo\n\n$2bo$\n\n3o!"), GLIDER);
});

Deno.test("what may be missing from the reading is noted", () => {
  assertMatch(readPattern("x = 3, y = 9\nbo$2bo").notes[0], /cut short/);
  assertMatch(readPattern("bo$2bo$3o\nSent today").notes[0], /up to “Sent today”/);
  assertMatch(readPattern("x = 1, y = 1\no!\nx = 2, y = 1\n2o!").notes[0], /first pattern/);
  assertMatch(readPattern("bo$2bo$3o!\n2o$2o!").notes[0], /first pattern/);
  assertMatch(readPattern(".O\nO.\nx = 1, y = 1\no!").notes[0], /above the RLE/);
  assertMatch(readPattern("x = 2, y = 2\nbo\noo!").notes[0], /single row/);
  assertMatch(readPattern("5\nbo$2bo$3o!").notes[0], /count of the first run/);
});

Deno.test("a million cells in over 4 MiB of text load", () => {
  const text = `x = 5000, y = 1000\n${`${"obbbb".repeat(1000)}$\n`.repeat(1000)}!`;
  assert(text.length > 4 * 2 ** 20);
  assertEquals(readPattern(text).universe.population, 1_000_000);
});

Deno.test("anything else is refused with its cause and its line", () => {
  const causes = [
    ["Pick up bread, and a book about boats", "not a pattern"],
    [" \n", "empty"],
    ["&amp;".repeat(50_000), "not a pattern"],
    ["#C only a comment", "not a pattern"],
    ["[M1] (golly 4.2)\n$$..*$", "macrocell"],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08", "latin1"), "damaged"],
    [Buffer.from(`${"glider.rle".padEnd(512, "\0")}x = 1, y = 1\no!`), "not text"],
    [new Uint8Array(8 * 2 ** 20), "not text"],
    ["%PDF-1.7", "PDF"],
    ["{\\rtf1 bo$2bo$3o!}", "RTF"],
    ["x = 3, y = 1\nABA!", "Line 2: “B” is a state of a multi-state pattern"],
    ["x = 3, y = 1\n.B.$2B!", "multi-state"],
    ["x = 3, y = 3\nbo$\n2bq$3o!", "Line 3: “q”"],
    ["x = 3, y = 3\nbo$2bo$\n3oqq!", "Line 3: “q”"],
    ["bo$2bq$\n3o!", "Line 1: “q”"],
    ["x = 3, y = 3\nbo$0bo!", "count 0"],
    ["x = 3, y = 3\nbo$2bo$3", "middle of a run"],
    ["x = 3, y = 3\n", "no cells"],
    ["x = 3, y = 1, rule = Snowflakes 2\n3o!", "Line 1: The rule “Snowflakes2”"],
    ["x = 9, y = 9, rule = B3/S234o!", "more than one way"],
    ["x = 3, y = 1, rule = B3/S23:T\n3o!", "Line 1: The rule “B3/S23:T▸"],
    ["x = 3, y = 1, rule = B3/S23:T 3o!", "Line 1: The rule “B3/S23:T▸"],
    ["B3/S23:T\n3o!", "Line 1: The rule “B3/S23:T▸"],
    ["#CXRLE Pos=1.5,2\nx = 1, y = 1\no!", "Line 1"],
    ["x = 9, y = 1, rule = B3/S23:T5,5\n9o!", "beyond the edge"],
    ["!Name\n.O.\n.Q.\nOOO", "Line 3: “Q”"],
    [".O.\nand then\nOOO", "Line 2"],
    [".O. .\n..O\nOOO", "spaces and dots"],
    ["#Life 1.06\n0 0\n1 one", "Line 3"],
    ["#Life 1.06\n0 0\n1.5 2\n3 3", "Line 3"],
    ["#Life 1.06\n0 0\n1", "Line 3: the last cell"],
    ["#Life 1.06\n0 0 1\n1 0 1", "Line 2"],
    ["#Life 1.05\n#P 1\n**", "Line 2: #P"],
    ["99999999999o!", "500,000 squares of 16 by 16"],
    ["o9999999999999999$o!", "Coordinates reach"],
    ["#Life 1.06\n0 9007199254740993", "Coordinates reach"],
    ["o".repeat(8 * 2 ** 20 + 1), "8 MiB"],
    [`x = 0, y = 0\n${"b".repeat(16 * 2 ** 20)}!`, "16 MiB"],
    ["\r".repeat(2_000_001), "2,000,000 lines"],
    ["#C\n".repeat(50_001) + "o!", "50,000 lines"],
    ["…".repeat(3 * 2 ** 20), "8 MiB"],
  ];
  for (const [input, cause] of causes) assertThrows(() => readPattern(input), Refusal, cause);
});
