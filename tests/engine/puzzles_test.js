import { assert, assertEquals } from "@std/assert";
import { union } from "../../engine/cells/combine.ts";
import { encloses } from "../../engine/cells/geometry.ts";
import { translate } from "../../engine/cells/transform.ts";
import { EMPTY } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { taskOfPuzzle } from "../../engine/game/tasks/solving.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import { part } from "../../engine/library/parts.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { judge } from "../../engine/tasks/judge.ts";
import { drawn } from "../../engine/tasks/puzzle.ts";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";

const never = () => false;
const worldOf = (universe) => ({ ...EMPTY_WORLD, universe });

for (const puzzle of PUZZLES) {
  Deno.test(`${puzzle.name} has a solution in view, and is not solved by less`, () => {
    const { world, goal, view, screen } = taskOfPuzzle(puzzle);
    const { start = EMPTY, added } = puzzle.build();
    const verdictWith = (cells) => judge(worldOf(union(start, cells)), world, goal, never);
    const { isSolved, reason } = verdictWith(added);
    assert(isSolved, reason);
    assert(encloses(viewportOf(view, screen).box, added.bounds));
    assert(!verdictWith(EMPTY).isSolved);
    if (start.population > 0) assert(!verdictWith(translate(added, 0, 50)).isSolved);
  });
}

const CASES = [
  [{ kind: "still", cells: 6 }, ".OO/O..O/.OO", true, "It is a still life of 6 cells."],
  [{ kind: "still", cells: 6 }, "OOO/OOO", false, "It changes at generation 1."],
  [{ kind: "still", cells: 6 }, "OO/OO", false, "It has 4 cells, and must have 6."],
  [{ kind: "still", changes: 3 }, "OO/OO", false, "It differs in 4 cells, and may in only 3."],
  [{ kind: "oscillator" }, "OO/OO", false, "It is a still life."],
  [{ kind: "oscillator", amount: 4 }, "OOO", false, "It is an oscillator of period 2, not 4."],
  [
    { kind: "oscillator", amount: 2 },
    "OOO/./././O",
    false,
    "It does not come back to the shape that it starts in within 2 generations.",
  ],
  [
    { kind: "oscillator" },
    "..O/O.O/.OO",
    false,
    "It is a spaceship of period 4, heading south-east.",
  ],
  [{ kind: "spaceship" }, "OO", false, "It dies out at generation 1."],
  [
    { kind: "dies", amount: 129 },
    "......O/OO/.O...OOO",
    false,
    "It still has 2 cells at generation 129.",
  ],
  [{ kind: "dies", amount: 130 }, "......O/OO/.O...OOO", true, "It dies out at generation 130."],
  [{ kind: "lasts", amount: 1103 }, ".OO/OO/.O", true, "It settles at generation 1,103."],
  [
    { kind: "lasts", amount: 1104 },
    ".OO/OO/.O",
    false,
    "It settles at generation 1,103, too soon.",
  ],
  [
    { kind: "becomes", pattern: "bo$obo$obo$bo!" },
    "OOOO",
    true,
    "It becomes that pattern at generation 2.",
  ],
  [
    { kind: "becomes", pattern: "2o$2o!" },
    "OO/OO",
    false,
    "It has to become that pattern, and not start as it.",
  ],
  [{ kind: "settles" }, ".OO/OO/.O", false, "Something flies away, so the whole never repeats."],
];
Deno.test("a verdict gives its reason, and accepts no near miss", () => {
  for (const [goal, rows, isSolved, reason] of CASES) {
    assertEquals(judge(worldOf(drawn(rows)), EMPTY_WORLD, goal, never), { isSolved, reason });
  }
});

Deno.test("another rule is no answer, and a check that runs out of time says so", () => {
  const reasonOf = (world, goal, shouldStop) => judge(world, EMPTY_WORLD, goal, shouldStop).reason;
  const frozen = readPattern("x = 1, y = 1, rule = B/S0\no!");
  assertEquals(reasonOf(frozen, { kind: "still" }, never), "The rule has to stay B3/S23.");
  for (const kind of ["oscillator", "dies", "lasts", "becomes", "settles"]) {
    const reason = reasonOf(worldOf(part("acorn")), { kind, pattern: "2o$2o!" }, () => true);
    assertEquals(reason, "This could not be decided in the time that a check may take.");
  }
});
