// The expected spellings were run in the bgolly of Golly 5.1, which gave the same cells.
import { assertEquals, assertMatch } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { findProgram, processTest } from "../support/server.js";
import { worldOf } from "../support/worlds.js";

const write = (world, format) => [...WRITERS[format].write(prepare(world, format))].join("");
const ruleIn = (text) => /(?:rule ?= ?|^#R )(.*)/m.exec(text)[1];
const tableIn = (rle) => rle.slice(rle.indexOf("@RULE"));
const BODY = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010001\n";

Deno.test("a rule is spelt so that Golly runs it, and comes back under its usual name", () => {
  const spellings = {
    "23/3/2History": "LifeHistory",
    "34/2/2HSuper:T9,9": "B2/S34HSuper:T9,9",
    "23/03/2": "B03/S23",
    "MAPgAAAAA/2": "MAPgAAAAA",
    "W110History":
      "MAPAAD//wAA//////////////////////////////////8AAP//AAD///////////////////////8AAP//AAD//wHistory",
    "B2o/S2m34H": "MAPFAMgVwhXAP4AP4B+gH4A6A",
    "MAPIt7tJQJca04ixsJlKePwNQHistory": "MAPAby8BAD++G++G9a0AcEcGwHistory",
    "W110": "W110",
    "23/3/2": "23/3/2",
  };
  for (const [rule, spelling] of Object.entries(spellings)) {
    for (const format of ["rle", "macrocell"]) {
      const text = write(worldOf([[0, 0]], rule), format);
      assertEquals(ruleIn(text), spelling);
      assertEquals(readPattern(text).rule, parseRule(rule));
      assertEquals(readPattern(text).about.comments, []);
      if (rule.includes("W110") || rule.includes("MAPI")) {
        const bare = text.replace(/^#C .*\n/m, "");
        assertEquals(readPattern(bare).rule.lookup, parseRule(rule).lookup);
      }
    }
  }
});

Deno.test("a usual name that another program has left behind does not change the rule", () => {
  const text = write(worldOf([[0, 0]], "23/3/2History"), "rle").replace("LifeH", "B36/S23H");
  assertEquals(spellRule(readPattern(text).rule), "B36/S23History");
});

Deno.test("a rule table is written with the spaces and the order that Golly needs", () => {
  const tidied = {
    [`  @RULE   Mine  \n @TABLE # here\n${BODY}  @COLORS \n1 2 3 4\n`]:
      `@RULE Mine\n@TABLE\n${BODY}@COLORS\n1 2 3 4\n`,
    "@RULE Mine\n@TABLE\n0 1 0 0 0 1\nsymmetries : rotate4\nneighborhood:vonNeumann\nvar\ta{1,2}\nn_states:3\n1,a,0,0,0,2 # kept\n":
      `@RULE Mine\n@TABLE\n${BODY}var a={1,2}\n1,a,0,0,0,2 # kept\n`,
    "@RULE Mine\n@TREE \n  # a tree\nnum_states=2\nnum_neighbors=4\n 1 0 1 # c\n2 0 0 \n3 1 1\n4 2 2\n5 3 3\nnum_nodes=5\n":
      "@RULE Mine\n@TREE\n# a tree\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n",
  };
  for (const [text, expected] of Object.entries(tidied)) {
    assertEquals(tableIn(write(readPattern(text), "rle")), expected);
  }
});

Deno.test("a rule table gets another name where Golly would run its own rule instead", () => {
  const namesOf = (name) => {
    const world = readPattern(`@RULE ${name}\n@TABLE\n${BODY}`);
    const files = [write(world, "rle"), write(world, "macrocell")];
    for (const file of files) assertEquals(readPattern(file).rule.ruleTable.name, ruleIn(file));
    return files.map(ruleIn);
  };
  for (const name of ["Langtons-Loops", "JvN29", "B3S23", "W110", "LifeHistory", "Mapmaking"]) {
    assertEquals(namesOf(name), [`${name}-custom`, `${name}-custom`]);
  }
  assertEquals(namesOf("WireWorld"), ["WireWorld", "WireWorld-custom"]);
  assertEquals(namesOf("Banks"), ["Banks", "Banks"]);
});

Deno.test("macrocell warns of a rule table that Golly lacks", () => {
  const mine = readPattern(`@RULE Mine\n@TABLE\n${BODY}`);
  assertMatch(prepare(mine, "macrocell").warning, /no rule table from macrocell.* Use RLE\.$/);
  assertEquals(prepare(mine, "rle").warning, null);
  assertEquals(prepare(worldOf([[0, 0]], "WireWorld"), "macrocell").warning, null);
});

processTest("Golly's own Langtons-Loops keeps its name until a transition is changed", () => {
  const text = Deno.readTextFileSync("/usr/share/golly/Rules/Langtons-Loops.rule");
  const nameOf = (text) => ruleIn(write(readPattern(text), "rle"));
  assertEquals(nameOf(text.replace("@TABLE", "@TABLE\n# A remark")), "Langtons-Loops");
  assertEquals(nameOf(text.replace("000012", "000013")), "Langtons-Loops-custom");
}, findProgram("bgolly") !== "/usr/bin/bgolly");
