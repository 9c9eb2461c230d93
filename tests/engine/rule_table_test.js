import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { readRuleFile } from "../../engine/rules/rule_table/rule_file.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { fromStates, seeded, statesOf } from "../support/cells.js";
import { randomStart, randomTopology } from "../support/naive.js";
import {
  naiveTableGeneration,
  randomTable,
  randomTree,
  SYMMETRIES,
} from "../support/naive_tables.js";

function assertAgrees(random, law) {
  const topology = randomTopology(random, () => random.pick([1, 3, 8, 13]));
  let cells = randomStart(random, law, topology);
  const rule = parseRule(`Random${topology.spelling}`, [readRuleFile(law.text)]);
  using stepper = new HashLife({ ...EMPTY_WORLD, universe: fromStates(cells), rule });
  for (const stride of [1, 4, 2]) {
    for (let i = 0; i < stride; i++) cells = naiveTableGeneration(cells, law, topology);
    assertEquals(stepper.run(stride), stride);
    assertEquals(
      statesOf(stepper.universe()).join(" "),
      cells.join(" "),
      `${topology.spelling}\n${law.text}`,
    );
  }
}

Deno.test("random tables run as the naive way does, with every neighbourhood and symmetry", () => {
  const random = seeded(1);
  for (const [neighbourhood, symmetries] of Object.entries(SYMMETRIES)) {
    for (const symmetry of symmetries) {
      for (let i = 0; i < 2; i++) {
        assertAgrees(random, randomTable(random, neighbourhood, symmetry));
      }
    }
  }
});

Deno.test("so do random trees", () => {
  const random = seeded(2);
  for (let i = 0; i < 12; i++) assertAgrees(random, randomTree(random, i % 2 ? 4 : 8));
});

const HEAD = "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";
/** State 2 moves east. */
const DRIFT = `${HEAD}0202\n2000\n@COLORS\n0 0 255 255 0 0\n1 1 2 3 dark\n@NAMES\n2 <b>ship</b>\n`;

Deno.test("a table below its RLE runs, and is exported there", () => {
  const world = readPattern(`x = 5, y = 1, rule = Drift:T40,1\nB3.A!\n\n${DRIFT}@ICONS\nXPM\n`);
  const { colours, names } = world.rule.ruleTable;
  assertEquals([colours, names], [["", "#010203", "#ff0000"], ["", "", "<b>ship</b>"]]);
  const later = advance(world, 1);
  assertEquals(statesOf(later.universe), [[-1, 0, 2], [2, 0, 1]]);
  for (const format of ["rle", "macrocell"]) {
    const text = [...WRITERS[format].write(prepare(later, format))].join("");
    // Below a macrocell's sign, Golly takes any line but a comment for a node.
    if (format === "macrocell") assertMatch(text, /^\[M2\].*\n(#.*\n|\d+( \d+){4}\n)+$/);
    else assert(text.endsWith(`\n\n${DRIFT}`));
    const again = readPattern(text);
    assertEquals(again.rule.ruleTable.text, DRIFT);
    assertEquals([spellRule(again.rule), statesOf(again.universe)], [
      "Drift:T40,1",
      statesOf(later.universe),
    ]);
  }
});

Deno.test("a pattern names a table that is known, or is told to open it first", () => {
  const rle = "x = 1, y = 1, rule = Drift\nB!";
  assertThrows(() => readPattern(rle), Refusal, "open its .rule file first");
  const { rule, isRuleOnly } = readPattern(DRIFT.replaceAll("\n", "\r\n"));
  assert(isRuleOnly);
  assertEquals(statesOf(readPattern(rle, [rule.ruleTable]).universe), [[0, 0, 2]]);
});

Deno.test("a pattern finds its table wherever a post has put it", () => {
  const rle = "#N Pair\nx = 2, y = 1, rule = Drift\nBA!\n";
  const other = `${HEAD.replace("Drift", "Other")}@COLORS\n2 9 9 9\n`;
  for (
    const post of [
      DRIFT + rle,
      `Try this:\n[code]${DRIFT}[/code]\n[code]${rle}[/code]\nEnjoy.`.replaceAll("\n", "\r\n"),
      rle + other + DRIFT,
      rle + DRIFT + other,
      other + rle + DRIFT,
    ]
  ) {
    const { universe, rule, about, notes } = readPattern(post);
    assertEquals(statesOf(universe), [[0, 0, 2], [1, 0, 1]], post);
    assertEquals([rule.ruleTable.text, about.name, notes], [DRIFT, "Pair", []], post);
  }
  assertEquals(readPattern(`${HEAD}0202\n${rle}`).universe.population, 2);
  assertThrows(() => readPattern(DRIFT + rle.replace("BA", "C")), Refusal, "Line 15: ");
});

Deno.test("neither cells nor a table are dropped in silence", () => {
  assertThrows(() => readPattern(`.O.\n..O\nOOO\n${DRIFT}`), Refusal, "Open the table first");
  assertThrows(() => readPattern(DRIFT + DRIFT), Refusal, "several rule tables");
  const { notes } = readPattern(`#C Not rule = Drift\nx = 1, y = 1, rule = B3/S23\no!\n${DRIFT}`);
  assertMatch(notes.join(), /rule table .* passed over/);
});

Deno.test("WireWorld needs no file", () => {
  const wire = readPattern("x = 5, y = 1, rule = WireWorld\nBA3C!");
  assertEquals(statesOf(advance(wire, 2).universe).map(([, , state]) => state), [3, 3, 2, 1, 3]);
});

Deno.test("a broken table gets its line and cause", () => {
  const TREE = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n";
  for (
    const [text, cause] of [
      [`${HEAD}0,1,3,1`, /^Line 6: a state is “3”, but must be from 0 to 2/],
      [`${HEAD}0,1,x,1`, /^Line 6: “x” is neither a state nor a variable/],
      [`${HEAD}0,1,1`, /^Line 6: a transition has 4 entries here, and this has 3/],
      [`${HEAD}var a={1,2}\n0,1,1,a`, /^Line 7: the output “a” must be a state/],
      [`${HEAD}0001`, /all of empty space comes alive/],
      [
        HEAD.replace("none", "rotate4"),
        /^Line 5: symmetries is “rotate4”, but must be one of none, reflect/,
      ],
      [HEAD.replace(/n_states.*\n/, ""), /^Line 2: the table does not say its n_states/],
      [`x = 1, y = 1, rule = Drift\nA!\n${HEAD}9`, /^Line 8: /],
      ["@RULE Drift\n@COLORS\n1 1 1 1", /^Line 1: this rule has no @TABLE or @TREE/],
      [HEAD.replace("Drift", "<Drift>"), /^Line 1: @RULE takes a name/],
      [`${TREE}2 0 1`, /^Line 7: the child 1 is not an earlier node of level 1/],
      [`${TREE}2 0 0`, /^Line 7: the tree ends after 2 of its 5 nodes/],
    ]
  ) assertMatch(assertThrows(() => readPattern(text), Refusal).message, cause);
});

Deno.test("a table that spells out to too much is refused", () => {
  const variables = [..."abcd"].map((name) => `var ${name}={${[...Array(200).keys()]}}`);
  const settings = "@RULE Big\n@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:rotate8";
  const text = [settings, ...variables, "1,a,a,b,b,c,c,d,d,0"].join("\n");
  assertThrows(() => readPattern(text), TooLarge, "too large to run");
  const unions = [settings, ...variables, ...Array(700).fill("var z={a,b,c,d}")].join("\n");
  assertThrows(() => readPattern(unions), TooLarge, "states between them");
});
