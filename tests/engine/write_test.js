import { assert, assertEquals, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { writePlaintext, writeRle } from "../../engine/formats/write.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { fromCells, fromRows, normalize } from "../../engine/cells/builder.ts";
import { advance, EMPTY_WORLD } from "../../engine/rules/world.ts";
import { randomCells, seeded } from "../support/cells.js";
import { findProgram, processTest } from "../support/server.js";

const BGOLLY = findProgram("bgolly");

function randomWorld(seed) {
  const random = seeded(seed),
    topology = random.pick(["", "", ":T121,120", ":P120,123", ":T0,130"]);
  const corner = [0, 1].map(() => topology ? random.int(-60, 0) : random.int(-1e8, 1e8));
  const cells = randomCells(random, corner, random.int(1, 60), random.int(1, 60), random() ** 2);
  return {
    universe: fromCells(cells),
    rule: parseRule(random.pick(["Life", "HighLife", "Seeds", "Day & Night", "B1/S08"]) + topology),
    generation: random.int(0, 1e12),
    about: { name: "Noël's", author: "Anon", comments: ["One", "", '<b>two</b> & "three"'] },
  };
}

Deno.test("RLE is written as Golly writes it", () => {
  const world = { ...EMPTY_WORLD, universe: fromRows("/..O//.OOO"), generation: 5 };
  assertEquals(writeRle(world), "#CXRLE Pos=1,1 Gen=5\nx = 3, y = 3, rule = B3/S23\nbo2$3o!\n");
});

Deno.test("export then import is the identity, in lines of at most 70 characters", () => {
  for (let seed = 0; seed < 200; seed++) {
    const world = randomWorld(seed), text = writeRle(world);
    assertEquals(readPattern(text), { ...world, notes: [] }, `seed ${seed}`);
    assert(text.split("\n").every((line) => line.length <= 70));
  }
});

Deno.test("plaintext keeps the cells and the rule, and the position where there is an edge", () => {
  for (let seed = 0; seed < 200; seed++) {
    const world = randomWorld(seed), { topology } = world.rule;
    const universe = topology.height ? world.universe : normalize(world.universe);
    assertEquals(readPattern(writePlaintext(world)), {
      ...world,
      universe,
      generation: 0,
      notes: [],
    });
  }
});

Deno.test("no name or comment can pass for cells, a rule or a position", () => {
  const texts = [
    "a\n5o!",
    "a\r\nOOO",
    "a\u2028OOO",
    "a<br>5o!<br>",
    "x = 1, y = 1, rule = B2/S 5o!",
    "Rule: B2/S",
    "a #r no/rule #P 9 9 #CXRLE Pos=? Gen=9",
    "#Life 1.06",
    `${"long ".repeat(40)}${"O".repeat(200)}`,
  ];
  for (const text of texts) {
    const about = { name: text, author: text, comments: [text] };
    const world = { ...EMPTY_WORLD, universe: fromRows("OO/OO"), about };
    for (const written of [writeRle(world), writePlaintext(world)]) {
      assertEquals({ ...readPattern(written), about }, { ...world, notes: [] }, written);
      assert(written.split("\n").every((line) => line.length <= 72), written);
    }
  }
});

Deno.test("a board too sparse for plaintext is refused", () => {
  const universe = fromCells([[0, 0], [1e6, 1e6]]);
  assertThrows(() => writePlaintext({ ...EMPTY_WORLD, universe }), TooLarge, "Use RLE");
});

processTest("bgolly runs an exported board to the same cells", async (path) => {
  for (let seed = 0; seed < 30; seed++) {
    const world = { ...randomWorld(seed), generation: 7 };
    Deno.writeTextFileSync(`${path}.rle`, writeRle(world));
    const args = ["-m", "47", "-o", `${path}.out.rle`, `${path}.rle`];
    assert((await new Deno.Command(BGOLLY, { args }).output()).success);
    const theirs = readPattern(Deno.readFileSync(`${path}.out.rle`));
    assertEquals(theirs.rule, world.rule);
    assertEquals(
      normalize(theirs.universe),
      normalize(advance(world, 47).universe),
      `seed ${seed}`,
    );
  }
}, !BGOLLY);
