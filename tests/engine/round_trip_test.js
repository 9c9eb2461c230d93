import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { fromCells, fromRows } from "../../engine/cells/builder.ts";
import { normalize } from "../../engine/cells/transform.ts";
import { equals } from "../../engine/cells/universe.ts";
import { checkExportLength } from "../../engine/formats/length.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { TooLarge } from "../../engine/refusal.ts";
import { EMPTY_WORLD, NAMELESS } from "../../engine/rules/world.ts";
import { fieldOfBlocks, randomCells, seeded } from "../support/cells.js";
import { worldOf } from "../support/worlds.js";
import { between, property } from "./properties.js";

const FORMATS = ["rle", "plaintext", "macrocell"];
const write = (world, format, more) =>
  [...WRITERS[format].write({ ...prepare(world, format), ...more })].join("");
const described = (about) => ({
  ...EMPTY_WORLD,
  universe: fromRows("OO/OO"),
  about: { ...NAMELESS, ...about },
});

Deno.test("links, indents and diagrams come back as they were", () => {
  const link = `https://conwaylife.com/forums/viewtopic.php?f=2&t=1234&${"start=25&".repeat(9)}#p1`;
  const comments = [
    link,
    " one",
    "    four",
    "\ta tab",
    "",
    `  ${"+---+ ".repeat(20)}|`,
    `in   ${"-> ".repeat(30)}out`,
    "RLE names it with #N and #O",
  ];
  const world = described({ name: `See ${link}`, comments });
  for (const format of FORMATS) {
    assertEquals(readPattern(write(world, format)).about, world.about, format);
  }
});

Deno.test("prose is wrapped around a link, and only while all of it can be read again", () => {
  const link = `https://example.com/${"a".repeat(80)}`;
  const again = (comments) => readPattern(write(described({ comments }), "rle")).about.comments;
  assertEquals(again([`It is at ${link} and elsewhere.`]), ["It is at", link, "and elsewhere."]);
  const nearlyTooLong = Array(100).fill(`${"word ".repeat(30)}.`);
  assertEquals(again(nearlyTooLong), nearlyTooLong);
});

const comment = fc.string({ unit: fc.constantFrom(..." \t.O*o$!#[]{},;1é", "word"), maxLength: 12 })
  .map((text) => text.trimEnd());

property(
  "any small board comes back from every format, with its comments",
  [between(0, 2 ** 30), fc.array(comment, { maxLength: 3 })],
  (seed, comments) => {
    const random = seeded(seed);
    const cells = randomCells(random, [-2, 3], random.int(1, 7), random.int(1, 7), random());
    const world = { ...described({ comments }), universe: fromCells(cells) };
    for (const format of FORMATS) {
      const { universe, about } = readPattern(write(world, format));
      assert(equals(normalize(universe), normalize(world.universe)), format);
      assertEquals(about, world.about, format);
    }
  },
  1000,
);

Deno.test("RLE that spans the whole plane comes back, also from a forum", () => {
  const world = worldOf([[-2e15, -2e15], [2e15, 2e15]]);
  for (const isForForum of [false, true]) {
    assert(equals(readPattern(write(world, "rle", { isForForum })).universe, world.universe));
  }
});

Deno.test("RLE is limited by the room that its cells take, and not by their number", () => {
  const solid = readPattern(`x = 2400, y = 2400\n${"2400o$".repeat(2400)}!`);
  assertEquals(solid.universe.population, 5_760_000);
  assert(equals(readPattern(write(solid, "rle")).universe, solid.universe));
  const levels = Array.from({ length: 10 }, (_, i) => `${i + 5}${` ${i + 2}`.repeat(4)}`);
  const sparse = readPattern(["[M2]", "*$", "4 1 0 0 0", ...levels].join("\n"));
  assertEquals(sparse.universe.population, 2 ** 20);
  assertThrows(() => WRITERS.rle.write(sparse), TooLarge, "Use macrocell");
});

Deno.test("a file that would be too long to read is not written", () => {
  const blocks = readPattern(fieldOfBlocks(13));
  const check = (world, format) => [...checkExportLength(prepare(world, format), format)];
  check(blocks, "macrocell");
  const lattice = readPattern(fieldOfBlocks(13).replace("$$..**$..**$", "*.*.*.*$".repeat(8)));
  assertThrows(() => check(lattice, "rle"), TooLarge, "Try macrocell");
});

Deno.test("a file in Latin-1 keeps its accents", () => {
  const bytes = Uint8Array.from("#N Café\n#O Noël\nx = 1, y = 1\no!", (c) => c.charCodeAt(0));
  assertEquals(readPattern(bytes).about, { name: "Café", author: "Noël", comments: [] });
});
