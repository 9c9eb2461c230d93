import { assert, assertEquals, assertThrows } from "@std/assert";
import fc from "fast-check";
import { crop, difference, union } from "../../engine/cells/combine.ts";
import { fromBytes, toBytes } from "../../engine/cells/encoding.ts";
import { boxAt, contains } from "../../engine/cells/geometry.ts";
import { rasterize, stateOfSquare } from "../../engine/cells/raster.ts";
import { cellsInState } from "../../engine/cells/states.ts";
import { normalize, rotate, translate } from "../../engine/cells/transform.ts";
import { equals, fingerprint } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { prepare, WRITERS } from "../../engine/formats/write.ts";
import { Refusal } from "../../engine/refusal.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { fold } from "../../engine/rules/topology.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import { cellsOf, drawn, fromStates, inReadingOrder, seeded, statesOf } from "../support/cells.js";
import { distinct, property, someCells } from "./properties.js";

/** Dying cells may be few, so that their trees are smaller than that of all cells. */
const stated = fc.tuple(someCells, fc.nat(), fc.constantFrom(2, 5, 255), fc.constantFrom(0.01, 0.6))
  .map(([cells, seed, most, share]) => {
    const random = seeded(seed);
    return distinct(cells).map((cell) => [...cell, random() < share ? random.int(1, most) : 1]);
  });
const assertStates = (universe, cells) =>
  assertEquals(statesOf(universe).join(" "), inReadingOrder(cells).join(" "));

property(
  "states survive storing, moving, turning, cropping and combining",
  [stated, stated],
  (a, more) => {
    const b = [
      ...new Map(
        [...more, ...a.slice(0, 40).map(([x, y]) => [x, y, 3])].map((
          cell,
        ) => [`${cell.slice(0, 2)}`, cell]),
      ).values(),
    ];
    const universe = fromStates(a);
    const inB = new Set(b.map(([x, y]) => `${x},${y}`));
    const onlyA = a.filter(([x, y]) => !inB.has(`${x},${y}`));
    const { left, bottom } = universe.bounds;
    assertStates(fromBytes(toBytes(universe)), a);
    assertStates(translate(universe, 3, -70), a.map(([x, y, state]) => [x + 3, y - 70, state]));
    assertStates(rotate(universe), a.map(([x, y, state]) => [bottom - y, x - left, state]));
    assertStates(union(universe, fromStates(b)), [...onlyA, ...b]);
    assertStates(difference(universe, fromStates(b)), onlyA);
    assertStates(cellsInState(universe, 1), a.filter(([, , state]) => state === 1));

    const box = boxAt(a[0] ?? [0, 0], 20, 9);
    const inside = a.filter(([x, y]) => contains(box, x, y));
    assertStates(crop(universe, box), inside);
    const raster = rasterize(universe, { box, columns: 20, rows: 9, scale: 1 });
    for (const [x, y, state] of inside) {
      const at = 20 * (y - box.top) + x - box.left;
      assertEquals([raster.squares[at >> 5] >> at & 1, stateOfSquare(raster, at)], [
        +(state === 1),
        state,
      ]);
    }
  },
  40,
);

property("RLE and macrocell carry the states", [stated], (cells) => {
  const world = { ...EMPTY_WORLD, universe: fromStates(cells), rule: parseRule("/2/256") };
  for (const format of ["rle", "macrocell"]) {
    const text = [...WRITERS[format].write(prepare(world, format))].join("");
    assert(equals(readPattern(text).universe, world.universe), format);
  }
}, 40);

Deno.test("RLE spells states as Golly does, and refuses those that its rule lacks", () => {
  const text = "x = 7, y = 2, rule = /2/256\nA.2XpAyO$\nGHI!";
  const cells = [[0, 0, 1], [2, 0, 24], [3, 0, 24], [4, 0, 25], [5, 0, 255], [0, 1, 7], [1, 1, 8], [
    2,
    1,
    9,
  ]];
  assertStates(readPattern(text).universe, cells);
  assertThrows(() => readPattern("x = 3, y = 1, rule = /2/3\nABC!"), Refusal, "no state 3");
  assertThrows(() => readPattern("x = 3, y = 1, rule = /2/99\nAp$A!"), Refusal, "Line 2");
  assertThrows(() => WRITERS.plaintext.write(readPattern(text)), Refusal, "dying cells");
});

Deno.test("cells keep to their rule's states, however a file or a seam mixes them", () => {
  assertThrows(() => readPattern("x = 2, y = 2, rule = /2/3\nAB$\n#r 23/3\nA!"), Refusal, "Line 3");
  const mixed = readPattern("[M2]\n#R /2/4\n*$\n1 3 0 0 0\n2 2 0 0 0\n3 3 0 0 0\n4 1 4 0 0");
  assertStates(mixed.universe, [[-8, -7, 1], [0, -7, 3]]);
  const { topology } = parseRule("/2/4:T4,4");
  assertStates(fold(fromStates([[4, 0, 2], [8, 0, 3]]), topology), [[0, 0, 2]]);
});

property("a fingerprint tells states apart, wherever they lie", [stated], (cells) => {
  if (cells.length === 0) return;
  const [[x, y, state], ...rest] = cells;
  const own = fingerprint(fromStates(cells));
  assertEquals(fingerprint(translate(fromStates(cells), -300, 41)), own);
  assert(fingerprint(fromStates([[x, y, state % 255 + 1], ...rest])) !== own);
}, 20);

Deno.test("an apgcode is a pattern", () => {
  const read = (text) => cellsOf(normalize(readPattern(text).universe));
  assertEquals(read(" xq4_153\n"), drawn("OOO/..O/.O."));
  assertEquals(read("xs8_33w33"), drawn("OO..OO/OO..OO"));
  assertEquals(read("xp2_7y11zx1"), drawn("O.....O/O/O///...O"));
  assertEquals(readPattern("https://catagolue.example/object/xs4_33/b36s23").rule.name, "B36/S23");
  assertThrows(() => readPattern("xs5_33"), Refusal, "spells out 4");
  assertThrows(() => readPattern("xq1_33_1"), Refusal, "more than two states");
});
