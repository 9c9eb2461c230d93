import { assert, assertEquals, assertThrows } from "@std/assert";
import { gzipSync } from "node:zlib";
import { fromCells } from "../../engine/cells/builder.ts";
import { equals, exactPopulation } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { cellsOf, drawn, fieldOfBlocks } from "../support/cells.js";
import { findProgram, processTest } from "../support/server.js";
import { property, someCells } from "./properties.js";

const BGOLLY = findProgram("bgolly");
const write = (world) => [...WRITERS.macrocell.write(prepare(world, "macrocell"))].join("");
const GLIDER = "[M2] (golly 4.2)\n#R B36/S23\n#G 12\n#C Flies.\n.*$..*$***$\n4 0 0 0 1\n";

Deno.test("macrocell keeps its rule, generation and comments, and is centred on 0,1", () => {
  const { universe, rule, generation, about } = readPattern(GLIDER);
  assertEquals(cellsOf(universe), drawn(".O/..O/OOO", 0, 1));
  assertEquals([rule, generation, about.comments], [parseRule("HighLife"), 12, ["Flies."]]);
});

Deno.test("a root may be a leaf, or be made of states", () => {
  assertEquals(cellsOf(readPattern("[M2]\n$$$$....*$").universe), [[0, 1]]);
  const history = "[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1\n";
  assertEquals(cellsOf(readPattern(history).universe), [[0, 1], [1, 1], [1, 2]]);
  assertEquals(cellsOf(readPattern(`${history}3 2 0 0 0\n4 0 0 0 3`).universe), [[2, 3], [3, 3], [
    3,
    4,
  ]]);
});

property("macrocell then import is the identity", [someCells], (cells) => {
  const about = { name: "Noël", author: "Anon", comments: ["#G 5", "4 0 0 0 1"] };
  const world = { ...EMPTY_WORLD, universe: fromCells(cells), generation: 1e15, about };
  const { universe, notes: _notes, script: _script, ...rest } = readPattern(write(world));
  assert(equals(universe, world.universe));
  assertEquals({ ...rest, universe: world.universe }, world);
});

Deno.test("a population is exact however large, and too large for RLE offers macrocell", () => {
  const world = readPattern(fieldOfBlocks(50));
  assertEquals(exactPopulation(world.universe), 4n ** 48n);
  assertThrows(() => WRITERS.rle.write(world), TooLarge, "Use macrocell");
  assertThrows(() => WRITERS.plaintext.write(world), TooLarge, "macrocell");
  assert(equals(readPattern(write(world)).universe, world.universe));
});

Deno.test("any format can be packed with gzip", () => {
  for (const text of [GLIDER, "bo$2bo$3o!", ".O\n..O\nOOO"]) {
    assertEquals(readPattern(gzipSync(text)), readPattern(text));
  }
});

Deno.test("a damaged or oversized file is refused with its cause", () => {
  const causes = [
    [GLIDER.replace("0 0 0 1", "0 0 0 2"), "Line 6"],
    [GLIDER.replace("4 0", "5 0"), "half its size"],
    [GLIDER.replace("***", "*********"), "Line 5"],
    [GLIDER.replace("12", "1.5"), "Line 3: #G"],
    [`${GLIDER}**$\n`, "cut short"],
    ["[M2]\n1 0 2 0 0", "state 2"],
    ["[M2]\n#R LifeHistory\n1 1 1 1 7", "state 7"],
    [fieldOfBlocks(60), "Coordinates"],
    [gzipSync(GLIDER).subarray(0, 30), "gzip file is damaged"],
    [gzipSync("b".repeat(17 * 2 ** 20)), "16 MiB"],
  ];
  for (const [input, cause] of causes) assertThrows(() => readPattern(input), Refusal, cause);
});

processTest("bgolly reads a macrocell export in the same place", async (path) => {
  const world = readPattern("#CXRLE Pos=-10,3\nx = 0, y = 0, rule = B3/S23:P20,12\n3o$o$bo!");
  Deno.writeTextFileSync(`${path}.mc`, write(world));
  const args = ["-a", "HashLife", "-m", "0", "-o", `${path}.out.mc`, `${path}.mc`];
  assert((await new Deno.Command(BGOLLY, { args }).output()).success);
  assertEquals(
    cellsOf(readPattern(Deno.readFileSync(`${path}.out.mc`)).universe),
    cellsOf(world.universe),
  );
  Deno.writeTextFileSync(`${path}.rle`, [...WRITERS.rle.write(world)].join(""));
  assert((await new Deno.Command(BGOLLY, { args: args.with(-1, `${path}.rle`) }).output()).success);
  assertEquals(
    cellsOf(readPattern(Deno.readFileSync(`${path}.out.mc`)).universe),
    cellsOf(world.universe),
  );
}, !BGOLLY);
