import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { Builder, fromCells, fromRows } from "../../engine/cells/builder.ts";
import { normalize } from "../../engine/cells/transform.ts";
import { equals } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { isBounded } from "../../engine/rules/topology.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { cellsOf, randomCells, seeded } from "../support/cells.js";
import { findProgram, processTest } from "../support/server.js";
import { between, property, someCells } from "./properties.js";

const BGOLLY = findProgram("bgolly");

const writeRle = (world) => [...WRITERS.rle.write(world)].join("");
const writePlaintext = (world) => [...WRITERS.plaintext.write(world)].join("");

/** What a world must keep in a file. */
const contentOf = ({ universe, rule, generation, about }) => ({
  cells: cellsOf(universe).join(" "),
  rule,
  generation,
  about,
});

/** Plaintext has no generation, and a position only where the topology needs one. */
function asPlaintextKeeps(world) {
  const universe = isBounded(world.rule.topology) ? world.universe : normalize(world.universe);
  return { ...world, universe, generation: 0 };
}

function randomWorld(seed) {
  const random = seeded(seed);
  const edge = random.pick(["", "", ":T121,120", ":P120,123", ":T0,130"]);
  const corner = [0, 1].map(() => edge ? random.int(-60, 0) : random.int(-1e8, 1e8));
  const cells = randomCells(random, corner, random.int(1, 60), random.int(1, 60), random() ** 2);
  return {
    universe: fromCells(cells),
    rule: parseRule(random.pick(["Life", "HighLife", "Seeds", "Day & Night", "B1/S08"]) + edge),
    generation: random.int(0, 1e12),
    about: { name: "Noël's", author: "Anon", comments: ["One", "", '<b>two</b> & "three"'] },
  };
}

const worlds = between(0, 2 ** 30).map(randomWorld);

Deno.test("RLE is written as Golly writes it", () => {
  const world = { ...EMPTY_WORLD, universe: fromRows("/..O//.OOO"), generation: 5 };
  assertEquals(writeRle(world), "#CXRLE Pos=1,1 Gen=5\nx = 3, y = 3, rule = B3/S23\nbo2$3o!\n");
});

property(
  "RLE then import is the identity, in lines of at most 70 characters",
  [worlds],
  (world) => {
    const text = writeRle(world);
    const pattern = readPattern(text);
    assertEquals([contentOf(pattern), pattern.notes], [contentOf(world), []]);
    assert(text.split("\n").every((line) => line.length <= 70));
  },
);

property("RLE keeps cells that lie far apart", [someCells], (cells) => {
  const world = { ...EMPTY_WORLD, universe: fromCells(cells) };
  assert(equals(readPattern(writeRle(world)).universe, world.universe));
});

property(
  "plaintext keeps the cells and the rule, and the position on a grid",
  [worlds],
  (world) => {
    const pattern = readPattern(writePlaintext(world));
    assertEquals([contentOf(pattern), pattern.notes], [contentOf(asPlaintextKeeps(world)), []]);
  },
);

Deno.test("a large file comes in small pieces, even where a row or a run is longer than one", () => {
  const builder = new Builder();
  builder.add(0, 0, 50_000);
  for (const [x, y] of randomCells(seeded(1), [0, 2], 40_000, 3)) builder.add(x, y);
  const world = { ...EMPTY_WORLD, universe: builder.finish() };
  for (const [format, { write }] of Object.entries(WRITERS)) {
    const pieces = [...write(prepare(world, format))];
    assert(pieces.length > 4 && pieces.every((piece) => piece.length < 17_000));
    assert(equals(readPattern(pieces.join("")).universe, world.universe));
  }
});

const FILES = [
  "#N Café\n#C Two things.\nx = 13, y = 3, rule = B3/S23\n2bo$obo$\nb2o8b2o!\n",
  "#CXRLE Pos=-1,2 Gen=3\nx=2,y=1,rule=B3/S23:T9,9\n2o!",
  "2bo$obo$\nb2o8b2o!\n",
  "!Name: Café\n..O\nO.O\n.OO........OO\n",
  "#Life 1.05\n#D Name: Café\n#N\n#P 0 0\n..*\n*.*\n.**\n#P 11 2\n**\n",
  "#Life 1.06\n2 0\n0 1\n2 1\n1 2\n2 2\n11 2\n12 2\n",
];

const mutatedFiles = fc.tuple(fc.constantFrom(...FILES), between(0, 2 ** 30)).map(
  ([text, seed]) => {
    const random = seeded(seed);
    const bytes = [...new TextEncoder().encode(text)];
    for (let changes = random.int(1, 4); changes > 0; changes--) {
      const added = random.pick([
        [],
        [random.int(0, 255)],
        [random.pick(bytes)],
        Array(12).fill(57),
      ]);
      bytes.splice(random.int(0, bytes.length), random.int(0, 2), ...added);
    }
    return Uint8Array.from(random() < 0.3 ? bytes.slice(0, random.int(0, bytes.length)) : bytes);
  },
);

/** Null where the action is refused with a message. */
function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal && error.message) return null;
    throw error;
  }
}

property("a mutated file is refused, or survives export and import", [mutatedFiles], (bytes) => {
  const world = unlessRefused(() => readPattern(bytes));
  fc.pre(world !== null);
  for (const [write, kept] of [[writeRle, world], [writePlaintext, asPlaintextKeeps(world)]]) {
    const text = unlessRefused(() => write(world));
    if (text === null) continue;
    // Writing defuses names and comments, so only from then on are they bound to stay the same.
    const again = readPattern(text);
    assertEquals(contentOf(again), contentOf({ ...kept, about: again.about }));
    assertEquals(readPattern(write(again)).about, again.about);
  }
}, 600);

Deno.test("no name or comment can pass for cells, a rule or a position", () => {
  const texts = [
    "a\n5o!",
    "a\r\nOOO",
    "a\u2028OOO",
    "a<br>5o!<br>",
    "x = 1, y = 1, rule = B2/S 5o!",
    "Rule: B2/S",
    "  Rule: B2/S",
    "  #r B2/S",
    "Generation: 9",
    "a #r no/rule #P 9 9 #CXRLE Pos=? Gen=9",
    "#Life 1.06",
    `${"long ".repeat(40)}${"O".repeat(200)}`,
  ];
  for (const text of texts) {
    const about = { name: text, author: text, comments: [text] };
    const world = { ...EMPTY_WORLD, universe: fromRows("OO/OO"), about };
    for (const written of [writeRle(world), writePlaintext(world)]) {
      assertEquals(contentOf({ ...readPattern(written), about }), contentOf(world), written);
      assert(
        written.split("\n").every((line) => line.length <= 72 || /O{200}/.test(line)),
        written,
      );
    }
  }
});

Deno.test("a board too sparse for plaintext is refused before the first piece", () => {
  for (const far of [[1e6, 1e6], [0, 100_000]]) {
    const universe = fromCells([[0, 0], far]);
    assertThrows(() => WRITERS.plaintext.write({ ...EMPTY_WORLD, universe }), TooLarge, "Use RLE");
  }
});

processTest("bgolly runs an exported board to the same cells", async (path) => {
  for (let seed = 0; seed < 30; seed++) {
    const world = { ...randomWorld(seed), generation: 7 };
    Deno.writeTextFileSync(`${path}.rle`, writeRle(world));
    const args = ["-m", "47", "-o", `${path}.out.rle`, `${path}.rle`];
    assert((await new Deno.Command(BGOLLY, { args }).output()).success);
    const theirs = readPattern(Deno.readFileSync(`${path}.out.rle`));
    assertEquals(theirs.rule, world.rule);
    const ours = advance(world, 47);
    assert(equals(normalize(theirs.universe), normalize(ours.universe)), `seed ${seed}`);
  }
}, !BGOLLY);
