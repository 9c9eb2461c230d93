import { assert, assertEquals } from "@std/assert";
import { normalize } from "../../engine/cells/transform.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { WRITERS } from "../../engine/formats/write.ts";
import { NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { Tiles } from "../../engine/steppers/tiles/tiles.ts";
import { fromStates, seeded, statesOf } from "../support/cells.js";
import { naiveGeneration, randomHistoryLaw, randomLaw } from "../support/naive.js";
import { randomStart, randomTopology } from "../support/naive.js";
import { findProgram, processTest } from "../support/server.js";

const BGOLLY = findProgram("bgolly");

/** Takes strides of every parity, from a generation of either. */
function assertAgrees(Stepper, random, law, topology) {
  let cells = randomStart(random, law, topology);
  let generation = random.int(0, 3);
  const rule = parseRule(law.spelling + topology.spelling);
  using stepper = new Stepper({ ...EMPTY_WORLD, universe: fromStates(cells), rule, generation });
  for (const stride of [1, 2, 1, 8, 3]) {
    for (let i = 0; i < stride; i++) cells = naiveGeneration(cells, generation++, law, topology);
    assertEquals(stepper.run(stride, () => false), stride);
    assertEquals(
      statesOf(stepper.universe()).join(" "),
      cells.join(" "),
      `${spellRule(rule)} at ${generation}`,
    );
    assertEquals(stepper.population, cells.length);
  }
}

Deno.test("tiles agree with the naive Life on random rules, neighbourhoods and topologies", () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = seeded(seed);
    assertAgrees(Tiles, random, randomLaw(random), randomTopology(random));
  }
});

Deno.test("so do tiles with marks, in two, three or four planes", () => {
  for (let seed = 0; seed < 45; seed++) {
    const random = seeded(seed);
    const law = randomHistoryLaw(random, random.pick([1, 2, 4, 6, 6, 6]));
    assertAgrees(Tiles, random, law, randomTopology(random));
  }
});

Deno.test("so does HashLife over many states, on every Generations rule and topology", () => {
  for (let seed = 0; seed < 80; seed++) {
    const random = seeded(seed);
    const law = randomLaw(random, { states: random.pick([3, 4, 7, 256]) });
    assertAgrees(HashLife, random, law, randomTopology(random));
  }
});

Deno.test("so does HashLife, on every two-state rule", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    assertAgrees(HashLife, random, randomLaw(random, { states: 2 }), { spelling: "" });
  }
});

Deno.test("a tile of dying cells alone is not swept away", () => {
  const rule = parseRule("/2/256");
  const universe = fromStates([[0, 0, 1], [500, 500, 100]]);
  const at = (generation) =>
    statesOf(advance({ ...EMPTY_WORLD, universe, rule }, generation).universe);
  assertEquals([at(155), at(254), at(255)], [[[0, 0, 156], [500, 500, 255]], [[0, 0, 255]], []]);
});

Deno.test("cells that only the first of two alternating laws leaves alone do not sleep", () => {
  const next = (isLive) => !isLive(0, 0) && !(isLive(1, 0) && isLive(-1, 0));
  // Inverted, this is "stay, or be born between two": the identity on a lone cell.
  const table = Array.from({ length: 512 }, (_, i) => +next((dx, dy) => i >> 4 - 3 * dy - dx & 1));
  const bytes = table.join("").match(/.{8}/g).map((byte) => parseInt(byte, 2));
  const rule = parseRule(`MAP${btoa(String.fromCharCode(...bytes))}`);
  const world = { ...EMPTY_WORLD, universe: fromStates([[9, 9, 1]]), rule };
  let cells = [[9, 9, 1]];
  for (let generation = 0; generation < 4; generation++) {
    assertEquals(statesOf(advance(world, generation).universe), cells);
    cells = naiveGeneration(cells, generation, { states: 2, next }, {});
  }
});

function randomHensel(random, { states }) {
  const conditions = (from) =>
    NEIGHBOURHOODS.moore.letters.map((all, count) => {
      const some = [...all].filter(() => random() < 0.5).reverse().join("");
      return count < from || random() < 0.5 ? "" : count + (some && random.pick(["", "-"]) + some);
    }).join("");
  const spelling = states > 2
    ? `${conditions(0)}/${conditions(1)}/${states}`
    : `B${conditions(0)}/S${conditions(0)}`;
  return { spelling, states };
}

/** MAP on six or four neighbours, or one of Wolfram's. */
function randomTable(random, { states }) {
  if (random() < 0.15) return { spelling: `W${2 * random.int(1, 127)}`, states: 2 };
  const bytes = Array.from(
    { length: random.pick([4, 16]) },
    (_, i) => random.int(0, i || states === 2 ? 255 : 127),
  );
  const digits = btoa(String.fromCharCode(...bytes)).replaceAll("=", "");
  return { spelling: `MAP${digits}${states > 2 ? `/${states}` : ""}`, states };
}

processTest("bgolly gives the same cells, and spells the rule alike", async (path) => {
  for (let seed = 0; seed < 120; seed++) {
    const random = seeded(seed);
    const states = random.pick([2, 2, 5]);
    const law = [randomLaw, randomHensel, randomLaw, randomTable][seed % 4](random, { states });
    const topology = randomTopology(random);
    const text = law.spelling + topology.spelling;
    const universe = fromStates(randomStart(random, law, topology));
    const world = { ...EMPTY_WORLD, universe, rule: parseRule(text) };
    Deno.writeTextFileSync(
      `${path}.rle`,
      [...WRITERS.rle.write(world)].join("").replace(spellRule(world.rule), text),
    );
    const algorithm = law.states > 2 ? "Generations" : "QuickLife";
    const args = ["-a", algorithm, "-m", "15", "-i", "1", "-o", `${path}.out.rle`, `${path}.rle`];
    assert((await new Deno.Command(BGOLLY, { args }).output()).success, text);
    const theirs = Deno.readTextFileSync(`${path}.out.rle`);
    assertEquals(/rule = (\S+)/.exec(theirs)[1], spellRule(world.rule));
    const [a, b] = [readPattern(theirs), advance(world, 15)].map(({ universe }) =>
      statesOf(normalize(universe)).join(" ")
    );
    assertEquals(a, b, text);
  }
}, !BGOLLY);
