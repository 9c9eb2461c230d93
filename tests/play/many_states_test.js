import { assert, assertEquals, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { sectionsOf } from "../../engine/rules/rule_table/sections.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { OutOfTime, withTimeLimit } from "../../engine/time_limit.ts";
import { JOBS } from "../../play/workers/jobs.ts";
import { soupText } from "../support/cells.js";

Deno.test("a rule table has a time limit on the quick worker, from its first line", () => {
  const world = readPattern("x = 3, y = 1, rule = WireWorld\nBAC!");
  assertEquals(JOBS.advanceSmall.lanes(world, 1, "quick"), { trials: ["quick"], lane: "short" });
  assertThrows(() => withTimeLimit(-1, () => sectionsOf("@RULE Late")), OutOfTime);
});

Deno.test("a run that was dropped gains a generation, though a slice is too short for one", () => {
  const { universe } = readPattern(soupText(100, 100));
  const world = { ...EMPTY_WORLD, universe, rule: parseRule("LifeHistory") };
  let time = performance.now();
  performance.now = () => time += 2;
  try {
    assert(JOBS.runSlice.run("soup", world, 1000, 0, true).generation > 0);
  } finally {
    delete performance.now;
  }
});
