// Whatever a reader does not turn into cells, it has to name.
import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { spellRule } from "../../engine/rules/rule.ts";

const notesOn = (text) => readPattern(text).notes.join(" ");

Deno.test("a word in any place of an array is refused by name", () => {
  for (const [dead, live] of [[0, 1], [false, true], [".", "O"]]) {
    for (const word of ["n/a", "unknown", "?"]) {
      for (let at = 0; at < 9; at++) {
        const values = [..."010001111"].map((bit) => +bit ? live : dead).with(at, word);
        const cells = [0, 3, 6].map((start) => values.slice(start, start + 3));
        const texts = [
          JSON.stringify(cells),
          JSON.stringify(cells, null, 2),
          JSON.stringify({ name: "Mine", cells }),
          cells.join("\n"),
        ];
        for (const text of texts) assertThrows(() => readPattern(text), Refusal, `“${word}”`, text);
      }
    }
  }
});

Deno.test("a word among coordinates is refused", () => {
  const lists = [[["n/a", 4], [5, 5], [6, 5]], [{ x: "left", y: 4 }, { x: 5, y: 5 }]];
  for (const cells of lists) {
    for (const value of [cells, cells.toReversed(), { name: "Mine", cells }]) {
      const { message } = assertThrows(() => readPattern(JSON.stringify(value)), Refusal);
      assertMatch(message, /“(n\/a|left)”/);
    }
  }
});

Deno.test("lines that could be cells are passed over only with a note", () => {
  const grids = [
    "no,no,no\n0,0,1\n1,1,1",
    "Bob\nbbo\nooo",
  ];
  for (const text of grids) assertMatch(notesOn(text), /not read as a row/, text);
  for (const cells of [".O.\n..O", "obo!", "2o", "4 5\n5 5"]) {
    assertMatch(notesOn(`x = 3, y = 1\n3o!\n${cells}`), /Only the first pattern/);
    assertMatch(notesOn(`${cells}\nx = 3, y = 1\n3o!`), /above the RLE/);
  }
  assertThrows(() => readPattern("%%.\n%%.\n..."), Refusal, "Line 1: “%”");
});

Deno.test("LifeViewer's PASTE is said to be passed over", () => {
  const texts = [
    "#C [[ PASTE 2o$2o! 9 9 ]]\nx = 3, y = 1\n3o!",
    "x = 3, y = 1\n3o!\n#C [[ ZOOM 4\n#C PASTET 10 paste 2o$2o! 9 9 ]]",
    "![[ PASTE 2o$2o! 9 9 ]]\nOOO",
  ];
  for (const text of texts) {
    assertEquals(readPattern(text).universe.population, 3);
    assertMatch(notesOn(text), /^LifeViewer's PASTE was passed over/);
  }
  assertEquals(notesOn("#C [[ ZOOM 4 ]] Paste it anywhere.\n3o!"), "");
});

Deno.test("a rule table after RLE is passed over unless the pattern uses it", () => {
  const table = "\n\n@RULE Frogs\n@TABLE\nn_states:2\n0,1,1,1,0,0,0,0,0,1\n@ICONS\n.A.$";
  for (const runs of ["3o!", "3o"]) {
    const { universe, rule, notes } = readPattern(`x = 3, y = 1, rule = B36/S23\n${runs}${table}`);
    assertEquals([universe.population, spellRule(rule), notes.length], [3, "B36/S23", 1]);
  }
  assertThrows(
    () => readPattern(`x = 3, y = 1, rule = Frogs\n3o!${table}`),
    Refusal,
    "Line 5: the table",
  );
});

Deno.test("what is no pattern is refused with advice that suits it", () => {
  const causes = [
    ['import golly as g\ng.setrule("B2/S")\nrle = """\n2o$2o!\n"""', "script"],
    ['from glife import *\npattern("""\n.*.\n..*\n***\n""").display()', "script"],
    ["local g = golly()\nlocal cells = [[\nx = 2, y = 2\n2o$2o!\n]]", "script"],
    ["local g = golly()\nt = [[\n@RULE A\n@TABLE\n]]\np = [[\n[M2]\n**$\n]]", "script"],
    ['g.putcells(g.parse("2o$2o!"))', "script"],
    ["@RULE Mine\nTry it on\nx = 3, y = 1\n3o!\n@TABLE", "Line 5: the table"],
    ["n_states:2\nneighborhood:Moore\n0,1,1,1,0,0,0,0,0,1", "rule table"],
    ["3D version=1 size=30\nx=2 y=1 z=2 rule=3D4,5/5\n2o/2o!", "three dimensions"],
    ["x = 2, y = 1, z = 2\n2o/2o!", "three dimensions"],
  ];
  for (const [text, cause] of causes) assertThrows(() => readPattern(text), Refusal, cause);
  assertEquals(notesOn("#C Made with g.putcells(cells).\n3o!"), "");
});

Deno.test("a refusal names only symbols that the text has", () => {
  const texts = [
    ".*.\n.q*\n***",
    ".o.\n.qo\nooo",
    "...\n.q.\n...",
    "false,true\ntrue,maybe\ntrue,true",
    "0 255 0\n0 7 255\n255 255 255",
    "#Life 1.05\n#P 0 0\n.O.\n.qO\nOOO",
  ];
  for (const text of texts) {
    const { message } = assertThrows(() => readPattern(text), Refusal);
    for (const [, symbol] of message.matchAll(/“(.*?)”/g)) assert(text.includes(symbol), message);
  }
});
