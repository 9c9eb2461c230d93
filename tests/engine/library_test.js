import { assertEquals } from "@std/assert";
import { CATALOGUE, GROUPS } from "../../engine/library/catalogue.ts";
import { LIBRARY } from "../../engine/library/library.ts";
import { searchLibrary } from "../../engine/library/search.ts";

const idsOf = (entries) => entries.map(({ id }) => id);
const found = (query) => idsOf(searchLibrary(query).entries);

const RELEASED_IDS = `
  gosper-glider-gun period-24-gun period-44-gun new-gun bi-gun ak-94 b-52-bomber
  simkin-glider-gun glider lightweight-spaceship middleweight-spaceship heavyweight-spaceship
  canada-goose loafer weekender copperhead puffer-1 backrake-1 space-rake ten-cell-growth
  noahs-ark max rileys-breeder r-pentomino herschel diehard thunderbird acorn rabbits lidka
  blinker toad beacon pulsar mold octagon-2 koks-galaxy pentadecathlon queen-bee-shuttle snark
  block beehive loaf boat tub pond eater
`.trim().split(/\s+/);

Deno.test("no two entries share an id, and every id that was released is kept", () => {
  const ids = new Set(idsOf(CATALOGUE));
  assertEquals(ids.size, CATALOGUE.length);
  assertEquals(RELEASED_IDS.filter((id) => !ids.has(id)), []);
});

Deno.test("the groups have every entry once", () => {
  assertEquals(idsOf([...GROUPS.values()].flat()).sort(), idsOf(CATALOGUE).sort());
});

/** What a player types, and the entry that should come first. */
const TYPED = {
  "gospers glider gun": "gosper-glider-gun",
  "glidergun": "gosper-glider-gun",
  "π": "pi-heptomino",
  "b-heptomino": "b-heptomino",
  "LWSS": "lightweight-spaceship",
  "r pentomino": "r-pentomino",
  "pentadecathalon": "pentadecathlon",
  "pi heptomino": "pi-heptomino",
  "die hard": "diehard",
  "traffic light": "traffic-light",
  "honeyfarm": "honey-farm",
  "figure 8": "figure-eight",
  "galaxy": "koks-galaxy",
  "queen bee": "queen-bee-shuttle",
  "twin bees shuttle": "twin-bees-shuttle",
  "fish hook": "eater",
  "eater 2": "eater-2",
  "switch engine": "switch-engine",
  "phoenix": "phoenix-1",
  "Sir Robin": "sir-robin",
  "schick engine": "schick-engine",
  "cordership": "2-engine-cordership",
  "puffer train": "puffer-2",
  "space filler": "max",
  "simkin gun": "simkin-glider-gun",
  "bee hive": "beehive",
  "light weight space ship": "lightweight-spaceship",
  "f-pentomino": "r-pentomino",
  "kok’s": "koks-galaxy",
  "rpentomino": "r-pentomino",
  "b52": "b-52-bomber",
  "AK 94": "ak-94",
  "hive": "beehive",
  "hershel": "herschel",
  "glider": "glider",
  "eater": "eater",
  "blinkers": "blinker",
  "pentominoes": "r-pentomino",
  "the r pentomino": "r-pentomino",
  "barberpole": "bipole",
  "and gate": "and-gate",
  "langton’s ant": "langtons-ant",
  "wireworld": "wireworld-counter",
  "sierpinsky": "sierpinski",
};

Deno.test("a search forgives case, punctuation, other names and a slip", () => {
  const firsts = Object.keys(TYPED).map((query) => [query, found(query)[0]]);
  assertEquals(firsts, Object.entries(TYPED));
});

Deno.test("a slip is not assumed where the query finds something as it stands", () => {
  // Other entries have the words "spark" and "large".
  assertEquals(found("snark"), ["snark", "glider-loop"]);
  assertEquals(found("barge"), ["barge", "long-barge"]);
});

Deno.test("a search also looks at the group, the discoverer and the claim", () => {
  assertEquals(found("simkin guns"), ["simkin-glider-gun"]);
  assertEquals(found("eppstein"), ["weekender"]);
  assertEquals([found("c/7"), found("5206")], [["loafer"], ["acorn", "acorns-life"]]);
});

Deno.test("a period has to match whole", () => {
  const ofPeriod = (wanted) => idsOf(LIBRARY.filter(({ period }) => period === wanted));
  assertEquals(found("period 2"), ofPeriod(2));
  assertEquals(found("p30"), ofPeriod(30));
  assertEquals(found("p31"), []);
});

Deno.test("a search knows when it has matched nothing well", () => {
  for (const query of ["life in life", "turing machine", "game of life", "the biggest ship"]) {
    assertEquals(searchLibrary(query), { entries: [], isGood: false }, query);
  }
  assertEquals([found("of wreckage"), searchLibrary("of wreckage").isGood], [
    ["puffer-1"],
    false,
  ]);
  for (const query of ["still life", "gl", "gosper gl", "pulsr"]) {
    assertEquals(searchLibrary(query).isGood, true, query);
  }
});
