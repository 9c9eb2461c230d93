import { assert, assertEquals } from "@std/assert";
import { findCycle } from "../../engine/analysis/cycle.ts";
import { LIBRARY, searchLibrary } from "../../engine/library/library.ts";
import { Tiles } from "../../engine/steppers/tiles/tiles.ts";
import { difference } from "../../engine/cells/combine.ts";
import { runsOf } from "../../engine/cells/runs.ts";
import { advance } from "../../engine/steppers/advance.ts";

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

function framesOf(world, first, count) {
  using tiles = new Tiles(advance(world, first));
  return upTo(count).map(() => [tiles.universe(), tiles.run(1)][0]);
}

const differences = (list, lag = 1) => list.slice(lag).map((value, i) => value - list[i]);

function repeats({ world, period, speed }) {
  const cycle = findCycle(world, upTo(period));
  const [, cells = 0, generations = 1] = speed?.replace(/^c/, "1c").match(/(\d+)c\/(\d+)/) ?? [];
  assertEquals(cycle?.period, period);
  assertEquals(Math.max(Math.abs(cycle.dx), Math.abs(cycle.dy)) * generations, cells * period);
}

/** Each period adds the same number of cells, or for Max ever more, and no shorter period does. */
function grows({ id, world, period }) {
  const frames = framesOf(world, id === "max" ? 100 : 3000, 4 * period);
  const populations = frames.map((universe) => universe.population);
  // Unlike populations, counts of runs tell half a period that is a diagonal mirror image.
  const runs = frames.map((universe) => [...runsOf(universe)].length);
  const isSteady = (counts, lag) => new Set(differences(differences(counts, lag), lag)).size === 1;
  assert(isSteady(populations, period) && differences(populations, period).every((n) => n > 0));
  assert(!upTo(period - 1).some((lag) => isSteady(populations, lag) && isSteady(runs, lag)));
}

function fires(entry) {
  const { world, period } = entry;
  const start = advance(world, period), later = advance(start, 2 * period);
  assertEquals(difference(start.universe, later.universe).population, 0);
  grows(entry);
}

/**
 * From its lifespan on, and no sooner, only gliders move: as many cells live, and as many change.
 */
function settles({ world, lifespan }) {
  const frames = framesOf(world, lifespan - 1, 100);
  const measures = frames.slice(2).map((later, i) =>
    `${frames[i].population} ${difference(frames[i], later).population}`
  );
  const repeating = measures.slice(4).map((measure, i) => measure === measures[i]);
  assertEquals(repeating, repeating.map((_, i) => i > 0));
}

const PROOFS = {
  "Still lifes": repeats,
  "Oscillators": repeats,
  "Spaceships": repeats,
  "Guns": fires,
  "Methuselahs": settles,
  "Growth": grows,
};

for (const entry of LIBRARY) {
  Deno.test(`${entry.name}: ${entry.claim}`, () => PROOFS[entry.group](entry));
}

Deno.test("the library is searched by name, group and discoverer", () => {
  const names = (query) => searchLibrary(query).map(({ name }) => name);
  assertEquals(names("PULSAR"), ["Pulsar"]);
  assertEquals(names("simkin guns"), ["Simkin glider gun"]);
  assertEquals(names("eppstein"), ["Weekender"]);
  assertEquals(names("").length, 40);
});

Deno.test("a search finds what players type", () => {
  const names = (query) => searchLibrary(query).map(({ name }) => name);
  assertEquals(names("LWSS"), ["Lightweight spaceship"]);
  assertEquals(names("p30"), ["Queen bee shuttle", "Gosper glider gun"]);
  assertEquals([names("rpentomino"), names("r pentomino")], [["R-pentomino"], ["R-pentomino"]]);
  assertEquals(names("kok’s"), ["Kok's galaxy"]);
  assertEquals(names("period 2"), ["Blinker", "Toad", "Beacon"]);
  assertEquals([names("c/7"), names("5206")], [["Loafer"], ["Acorn"]]);
});
