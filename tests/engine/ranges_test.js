import { assert, assertEquals, assertThrows } from "@std/assert";
import { equals } from "../../engine/cells/universe.ts";
import { symmetriesOf } from "../../engine/analysis/symmetries.ts";
import { Refusal, TooLarge } from "../../engine/refusal.ts";
import { shapeOf, SHAPES } from "../../engine/rules/ranges/neighbourhoods.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";
import { cellBehind, gridOf } from "../../engine/rules/topology.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { countingOf } from "../../engine/steppers/ranges/taps.ts";
import { contains } from "../../engine/cells/geometry.ts";
import { fromStates, seeded, statesOf } from "../support/cells.js";

/** One generation, by adding each cell's weight to the count of every cell that sees it. */
function naiveStep(cells, rule) {
  const { reach, topology, stateWeights, states } = rule;
  const { weight } = shapeOf(rule);
  const places = new Map(cells.map(([x, y, state]) => [`${x},${y}`, { x, y, state, count: 0 }]));
  for (const [x, y, state] of cells) {
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const at = cellBehind(topology, x - dx, y - dy);
        if (!at) continue;
        if (!places.has(`${at}`)) places.set(`${at}`, { x: at[0], y: at[1], state: 0, count: 0 });
        places.get(`${at}`).count += weight(dx, dy, reach) * (stateWeights[state] ?? 0);
      }
    }
  }
  return [...places.values()].map(({ x, y, state, count }) => {
    const counts = [rule.births, rule.survivals][state] ?? [];
    const lives = counts.some(([first, last]) => first <= count && count <= last);
    return [x, y, lives ? 1 : state && (state + 1) % states];
  }).filter(([, , state]) => state);
}

function randomRule(random, letter) {
  const r = random.int(1, 4);
  const states = random.pick([2, 2, 3, 18]);
  const hex = (length, digits) => Array.from({ length }, () => random.pick([...digits])).join("");
  const cells = (2 * r + 1) ** 2;
  const around = {
    "@": () => `@${hex((cells - 1) / 4, "37BDEF")}`,
    "W": () => `W3${hex(cells - 1, "112239")},0${hex(states - 1, "12")}`,
  }[letter]?.() ?? letter;
  const edges = random.pick(["", "", `:T${random.int(1, 40)},37`, ":P45,30"]);
  const unit = letter === "G" ? r * r : 1;
  const counts = () => `${unit * random.int(1, 2)}-${unit * random.int(2, 3)}`;
  return parseRule(`R${r},C${states},S${counts()},B${counts()},N${around}${edges}`);
}

for (const letter of [...Object.keys(SHAPES), "@", "W"]) {
  Deno.test(`the neighbourhood ${letter} runs as counting cell by cell does`, () => {
    for (let seed = 1; seed <= 6; seed++) {
      const random = seeded(100 * letter.charCodeAt(0) + seed);
      const rule = randomRule(random, letter);
      // Three clumps, which are far apart or soon meet.
      const clumps = [0, 1, 2].map(() => [random.int(-40, 30), random.int(-18, 10)]);
      const scattered = Array.from({ length: 60 }, (_, i) => [
        ...clumps[i % 3].map((at) => at + random.int(0, 8)),
        random.pick([1, 1, rule.states - 1]),
      ]).concat([[0, 0, 1]]).filter(([x, y]) => contains(gridOf(rule.topology), x, y));
      let cells = [...new Map(scattered.map((cell) => [`${cell.slice(0, 2)}`, cell])).values()];
      const world = { ...EMPTY_WORLD, rule, universe: fromStates(cells) };
      for (let generation = 0; generation < 3; generation++) cells = naiveStep(cells, rule);
      assertEquals(
        statesOf(advance(world, 3).universe),
        statesOf(fromStates(cells)),
        spellRule(rule),
      );
    }
  });
}

Deno.test("counts beyond 16 bits are right too", () => {
  const cells = [[0, 0, 1], [7, 3, 1], [-20, 9, 1], [2, 30, 1]];
  for (const text of ["R16,C0,S250-500,B200-400,NG", "R190,C0,S1,B2,NB"]) {
    const rule = parseRule(text);
    assertEquals(countingOf(rule).sumBytes, 4);
    const { universe } = advance({ ...EMPTY_WORLD, rule, universe: fromStates(cells) }, 1);
    assert(equals(universe, fromStates(naiveStep(cells, rule))), text);
  }
});

Deno.test("a neighbourhood with straight edges takes as many steps to count at any range", () => {
  const taps = (letter, r) => countingOf(parseRule(`R${r},C0,S1,B1,N${letter}`)).taps.length;
  for (const letter of "MN+X*#BDGHA3") assertEquals(taps(letter, 60), taps(letter, 20), letter);
});

Deno.test("each notation is spelt as Golly spells it", () => {
  const spellings = {
    "r5,c2,s33-50,51-57,b34-45,nm": "R5,C0,S33-57,B34-45",
    "R5,C0,M1,S34..58,B34..45,NM": "R5,C0,M1,S34..58,B34..45,NM",
    "5,34,45,34,58": "R5,C0,M1,S34..58,B34..45,NM",
    "r5b34t45s34t58": "R5,C0,M1,S34..58,B34..45,NM",
    "R2,C4,S,B7,3,N@891891H": "R2,C4,S,B3,7,N@891891H",
    "R7,C0,S2,B3,N+:T5,60": "R7,C0,S2,B3,N+:T14,60",
  };
  for (const [text, spelt] of Object.entries(spellings)) {
    assertEquals(spellRule(parseRule(text)), spelt);
  }
  assertEquals(parseRule("5,34,45,34,58").survivals, parseRule("Bosco's rule").survivals);
});

Deno.test("what it cannot run is refused with the cause", () => {
  const causes = {
    "R2,C0,S2,B3,NL": "triangular",
    "R1,C0,S2,B3,N@FFL": "triangular",
    "R501,C0,S2,B3": "range from 1 to 500",
    "R1,C0,S2,B9": "from 0 to 8",
    "R1,C0,S2,B0": "empty space",
    "R2,C0,S2,B3,N@FF": "6 hex digits",
    "R2,C0,S2,B3,NQ": "no known neighbourhood",
    "R2,C0,S2,B3:K20*,20": "plain torus",
    "R2,C0,S2,B3History": "not known",
  };
  for (const [text, cause] of Object.entries(causes)) {
    assertThrows(() => parseRule(text), Refusal, cause);
  }
});

Deno.test("the largest range runs, and a pattern that outgrows its room is refused", () => {
  const world = {
    ...EMPTY_WORLD,
    rule: parseRule("R500,C0,S0,B1"),
    universe: fromStates([[0, 0, 1]]),
  };
  assertEquals(advance(world, 1).universe.population, 1001 ** 2);
  assertThrows(() => advance(world, 3), TooLarge, "12,000,000 cells");
});

Deno.test("a neighbourhood has only its own symmetries", () => {
  const count = (around) => symmetriesOf(parseRule(`R1,C0,S1,B1,N${around}`)).length;
  assertEquals(["M", "H", "@C0", "@80"].map(count), [8, 12, 1, 2]);
});
