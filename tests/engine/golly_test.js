import { assert, assertEquals, assertMatch } from "@std/assert";
import { normalize } from "../../engine/cells/transform.ts";
import { equals } from "../../engine/cells/universe.ts";
import { isGenerations } from "../../engine/formats/golly.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { alternates } from "../../engine/rules/law.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { drawn, fieldOfBlocks } from "../support/cells.js";
import { findProgram, processTest } from "../support/server.js";
import { worldOf } from "../support/worlds.js";

const BGOLLY = findProgram("bgolly");
const CELLS = drawn(".OO.O/OO/.O..O/..OOO", -3, -2);
const MAP = "MAPgAAAAA";

const write = (world, format) => [...WRITERS[format].write(prepare(world, format))].join("");
const under = (rule, generation = 0) => ({ ...worldOf(CELLS, rule), generation });
const blocksAt = (...corners) => worldOf(corners.flatMap(([x, y]) => drawn("OO/OO", x, y)));
const named = (world) => ({ ...world, about: { name: "Name", author: "", comments: [] } });

/** Each world, with the formats that Golly reads rightly. */
const CASES = {
  "Life": [under("Life", 7), "rle plaintext macrocell"],
  "19,999 columns": [blocksAt([0, 0], [19_997, 0]), "rle plaintext macrocell"],
  "19,999 columns and a name": [named(blocksAt([0, 0], [19_997, 0])), "rle plaintext macrocell"],
  "20,000 columns": [blocksAt([0, 0], [19_998, 0]), "rle macrocell"],
  "the ends of 32 bits": [blocksAt([1 - 2 ** 31, 0], [2 ** 31 - 2, 0]), "rle macrocell"],
  "a position past 32 bits": [blocksAt([2 ** 31 - 1, 0]), "plaintext macrocell"],
  "a height past 32 bits": [blocksAt([0, 0], [0, 2 ** 32 + 9]), "macrocell"],
  "another rule": [under("B36/S234"), "rle macrocell"],
  "an edge": [under("Life:T6,5"), "rle macrocell"],
  "a twisted edge": [under("Life:K6*,5", 3), "rle macrocell"],
  "flashing space": [under("B03/S23"), "rle"],
  "flashing space on an odd generation": [under("B03/S23", 2 ** 40 + 1), "rle"],
  "live space": [under("B0123478/S34678", 1), "rle macrocell"],
  "two states, spelt as Generations": [under("234/3/2"), "rle macrocell"],
  "the same on hexagons": [under("34/2/2H"), "rle macrocell"],
  "the same with B0": [under("23/03/2", 1), "rle"],
  "the same with live space": [under("34678/0123478/2"), "rle macrocell"],
  "the same as a MAP": [under("MAPFmhogA/2"), "rle macrocell"],
  "the same as a MAP with B0": [under(`${MAP}/2`), "rle"],
  "a MAP with B0": [under(MAP, 1), "rle"],
  "dying cells": [under("345/2/4"), "rle macrocell"],
  "hexagons": [under("B2/S34H"), "rle macrocell"],
  "letters on hexagons": [under("B2o/S2m34H"), "rle macrocell"],
  "the same with dying cells": [under("2m34/2o/4H"), "rle macrocell"],
  "Hensel's letters": [under("B2-a/S12"), "rle macrocell"],
  "an elementary rule": [under("W30"), "rle macrocell"],
};

/** Those that are not refused. */
const formatsOf = ({ universe: { bounds } }) =>
  ["rle", "plaintext", "macrocell"].filter((format) =>
    format !== "plaintext" || bounds.right - bounds.left + bounds.bottom - bounds.top < 1e6
  );

Deno.test("an export has a warning just where Golly would misread it", () => {
  for (const [name, [world, right]] of Object.entries(CASES)) {
    const unwarned = formatsOf(world).filter((format) => !prepare(world, format).warning);
    assertEquals(unwarned.join(" "), right, name);
  }
});

Deno.test("a warning names only the formats that work", () => {
  const flashing = { ...readPattern(fieldOfBlocks(30)), rule: under("B03/S23").rule };
  const advice = [
    [CASES["20,000 columns"][0], "plaintext", /Use RLE or macrocell\.$/],
    [CASES["a height past 32 bits"][0], "rle", /Use macrocell\.$/],
    [under("B03/S23", 1), "plaintext", /Use RLE\.$/],
    [under("B03/S23"), "macrocell", /Use RLE\.$/],
    [flashing, "macrocell", /No format/],
  ];
  for (const [world, format, words] of advice) assertMatch(prepare(world, format).warning, words);
});

Deno.test("a file has its warning as a comment, and comes back without it to run the same", () => {
  for (const [name, [world, right]] of Object.entries(CASES)) {
    for (const format of formatsOf(world)) {
      const text = write(world, format);
      const again = readPattern(text);
      const [ours, theirs] = [world, again].map((start) => advance(start, start.generation + 3));
      assertEquals(/^(#C |!)Export warning: /m.test(text), !right.includes(format), name);
      assertEquals(again.about, world.about);
      assert(equals(normalize(theirs.universe), normalize(ours.universe)), `${name}, ${format}`);
    }
  }
});

/** Null if Golly does not open the file. Only its macrocell files say where the cells are. */
async function runInGolly(path, text, algorithm, generation) {
  const output = `${path}.out.${algorithm === "QuickLife" ? "rle" : "mc"}`;
  Deno.writeTextFileSync(path, text);
  const args = ["-M", "300", "-a", algorithm, "-m", `${generation}`, "-o", output, path];
  const { success } = await new Deno.Command(BGOLLY, { args }).output();
  return success ? readPattern(Deno.readFileSync(output)).universe : null;
}

processTest("bgolly runs an export to the same cells unless it has a warning", async (path) => {
  for (const [name, [world, right]] of Object.entries(CASES)) {
    const ours = advance(world, world.generation + 3).universe;
    for (const format of formatsOf(world)) {
      const { rule } = prepare(world, format);
      const algorithm = isGenerations(rule)
        ? "Generations"
        : alternates(rule)
        ? "QuickLife"
        : "HashLife";
      const start = format === "plaintext" ? 0 : world.generation;
      const theirs = await runInGolly(path, write(world, format), algorithm, start + 3);
      const place = format === "plaintext" || algorithm === "QuickLife"
        ? normalize
        : (same) => same;
      const isRight = theirs !== null && equals(place(theirs), place(ours));
      assertEquals(isRight, right.includes(format), `${name}, ${format}`);
    }
  }
}, !BGOLLY);
