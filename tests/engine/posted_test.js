// What people post, and Golly reads in spite of its slips.
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { cellsOf, drawn } from "../support/cells.js";

const HEAD = "@RULE Tide\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n";
const TABLE = `${HEAD}var a={1,2}\n0,a,0,0,0,2\n`;
const SEED = "x = 1, y = 1, rule = Tide\nA!\n";
const nextCells = (text) => cellsOf(advance(readPattern(text), 1).universe);
const PLUS = drawn(".O./OOO/.O.", -1, -1);

Deno.test("a forum post opens with sentences around its table and its pattern", () => {
  const posts = [
    `I made a rule.\n[code]\n${TABLE}[/code]\nAnd a seed, to try:\n[code]${SEED}[/code]\nEnjoy`,
    `${TABLE}\nIt grows.\n\nCode: Select all\n${SEED}`,
    `Try this:\n${SEED}It needs a table:\n${TABLE}@COLORS\n1 0 0 255\nThanks, all`,
  ];
  for (const post of posts) {
    assertEquals(nextCells(post), PLUS, post);
    assertEquals(/seed|grows|Thanks/.test(readPattern(post).rule.ruleTable.text), false, post);
  }
  assertEquals(readPattern(`Here it is:\n${TABLE}What do you think?`).isRuleOnly, true);
});

Deno.test("a damaged last transition is not taken for a sentence", () => {
  for (const line of ["b,a,0,0,0,1", "b a 0 0 0 1", "b,c,d,e,f,g", "b, c, d, e, f, 1", "a a"]) {
    assertThrows(() => readPattern(`${TABLE}${line}\n${SEED}`), Refusal, "Line 8", line);
  }
});

Deno.test("the last symmetries count, and text after a number does not", () => {
  const twice = `${HEAD.replace("rotate4", "none")}0,1,0,0,0,2\nsymmetries:rotate4\n`;
  const sloppy = `${HEAD.replace(":3", ":3 states")}var a={2,1]\n0,a,0,0,0,2;\n`;
  for (const table of [twice, sloppy]) assertEquals(nextCells(SEED + table), PLUS, table);
});

Deno.test("rare spellings of rules and cells are read", () => {
  const names = { LifeHHistory: "B3/S23HHistory", LifeVSuper: "B3/S23VSuper", bsh: "B/SH" };
  for (const [given, name] of Object.entries(names)) assertEquals(parseRule(given).name, name);
  assertEquals(cellsOf(readPattern("x = 4, y = 1\noxyz!").universe), drawn("OOOO"));
  const { universe, notes } = readPattern("[M2]\n**$\n4 1 1 1 1\n4 1 0 0 0");
  assertEquals(universe.population, 2);
  assertMatch(notes[0], /may be cut short/);
});

Deno.test("a family of rules that does not run here is named", () => {
  const families = {
    "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15": "Margolus",
    "MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15": "Margolus",
    "2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15": "PCA",
    "PCA_4": "PCA",
    "JvN29": "von Neumann's",
    "Hutton32": "von Neumann's",
  };
  for (const [rule, family] of Object.entries(families)) {
    assertThrows(() => readPattern(`x = 1, y = 1, rule = ${rule}\no!`), Refusal, family);
  }
});

Deno.test("Larger than Life with B0 is shown inverted, as other rules are", () => {
  const cells = "2obo$b3o$o2bo$2o!";
  const after = (rule) =>
    cellsOf(advance(readPattern(`x = 0, y = 0, rule = ${rule}\n${cells}`), 5).universe);
  for (const rule of ["R1,C0,S0-4,6-8,B0-4,7-8", "R1,C0,S0-8,B0-4"]) {
    const [, s, b] = rule.split(/,[SB]/).map((list) =>
      list.replace(/(\d)-(\d),?/g, (_, from, to) => "012345678".slice(from, +to + 1))
    );
    assertEquals(after(rule), after(`B${b}/S${s}`), rule);
  }
  // Golly's emulation under M1, in which a count of 9 is left as it is.
  const { births, survivals } = parseRule("R1,C0,M1,S5..9,B0..3,NM");
  assertEquals([births, survivals], [[[4, 8]], [[0, 4], [9, 9]]]);
});
