import { Buffer } from "node:buffer";
import { assertEquals, assertThrows } from "@std/assert";
import { PNG } from "pngjs";
import { readPattern } from "../../engine/formats/read.ts";
import { WRITERS } from "../../engine/formats/write.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { cellsOf, drawn, statesOf } from "../support/cells.js";

const bytes = (text) => Buffer.from(text, "latin1");
const GLIDER = drawn(".O./..O/OOO");

function png(width, height, rgbaOf) {
  const data = Buffer.from(Array.from({ length: width * height }, (_, i) => rgbaOf(i)).flat());
  return PNG.sync.write({ width, height, data });
}

Deno.test("in a picture dark is live, however its lines are broken", () => {
  const pictures = [
    "P1\n3 3\n0 1 0 0 0\n1 1 1 1\n",
    "P1\r\n# A glider\r\n3 3\r\n0100011\r\n11\r\n",
    "P2 3 3 15\n15 0 9 15 15 7 0 0 1\n",
    bytes("P4\n3 3\n\x40\x20\xe0"),
    bytes("P5\n3 3\n255\n\xff\0\xff\xff\xff\0\0\0\x10"),
    // The first pixel is black, but clear.
    png(
      3,
      3,
      (i) => "010001111"[i] === "1" ? [0, 0, 90, 255] : i ? [255, 240, 0, 255] : [0, 0, 0, 0],
    ),
  ];
  for (const picture of pictures) assertEquals(cellsOf(readPattern(picture).universe), GLIDER);
});

Deno.test("a picture that is damaged or too large is refused", () => {
  const cutShort = png(3, 3, () => [0, 0, 0, 255]).subarray(0, 40);
  for (const picture of ["P1\n3 3\n0100", "P1\n2 1\n0 7", bytes("P4\n3 3\n\x40"), cutShort]) {
    assertThrows(() => readPattern(picture), Refusal, "damaged");
  }
  assertThrows(() => readPattern("P1\n3000 1\n0"), TooLarge, "2,048");
});

Deno.test("MCell has its rule, its edges and its states", () => {
  const { rule, universe, about } = readPattern(
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/30\n#BOARD 8x6\n#WRAP 1\n#D Sparks\n#L A.\n#L B2$2aA\n",
  );
  assertEquals([spellRule(rule), about.comments], ["345/2/30:T8,6", ["Sparks"]]);
  assertEquals(statesOf(universe), [[-1, -1, 1], [1, -1, 2], [-1, 1, 25], [0, 1, 25]]);
  assertEquals(cellsOf(readPattern("#MCell 2\n#RULE 23/3\n#L .A$2.C$3B").universe), GLIDER);
});

Deno.test("what could be cells or a rule is not passed over", () => {
  const causes = {
    "7 3\n7 4\n8 3\n8 5\n0 0": "mark the end of the list",
    "6 2\n ####\n #~@#\n": "WireWorld",
    "#P\n**\n**\n#I :block 9 9\n": "#I",
    "@RULE A\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n@COLORS\n1 0 9 9\nA.A$2A!":
      "need a header",
    "#MCell 4\n#GAME Margolus\n#RULE MS,D0\n#L A": "Margolus",
  };
  for (const [text, cause] of Object.entries(causes)) {
    assertThrows(() => readPattern(text), Refusal, cause);
  }
  for (const key of ["rulestring", "ruleString", "life_rule"]) {
    assertEquals(
      readPattern(`{"${key}": "B36/S23", "cells": [[4,5],[5,5],[6,5]]}`).rule.name,
      "B36/S23",
    );
  }
  assertEquals(readPattern("x=3, y=1, h=-2, v=-1, rule=B36/S23\n3o!").rule.name, "B36/S23");
  assertEquals(readPattern("#C [[ STEP 5 GPS 600 ]]\n3o!").script.speed, 300);
});

Deno.test("a rule of many weights is read back", () => {
  const rule = parseRule(`R12,C0,S20-30,B22-25,NW${"12".repeat(312)}1:T90,80`);
  const rle = WRITERS.rle.write({ ...readPattern("3o!"), rule, warning: null });
  assertEquals(spellRule(readPattern([...rle].join("")).rule), spellRule(rule));
});
