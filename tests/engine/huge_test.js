/**
 * Trees far past today's limits, where work that followed the population would never end. Only
 * what makes no new universe can be asked of them.
 */
import { assert, assertEquals } from "@std/assert";
import { boundsOf } from "../../engine/cells/bounds.ts";
import { toBytes } from "../../engine/cells/encoding.ts";
import { Forest } from "../../engine/cells/forest.ts";
import { boxAt } from "../../engine/cells/geometry.ts";
import { rasterize } from "../../engine/cells/raster.ts";
import { runsOf } from "../../engine/cells/runs.ts";
import { shift } from "../../engine/cells/shift.ts";
import { countExactly, fingerprint, stateAt } from "../../engine/cells/universe.ts";

const SIZE = 2 ** 51;
const HALF = SIZE / 2;

/** A Sierpinski triangle with its right angle at the top left: 3^51 cells. */
function triangle() {
  const forest = new Forest();
  let node = forest.leafOfRows((y) => [255, 85, 51, 17, 15, 5, 3, 1][y]);
  for (let size = 8; size < SIZE; size *= 2) node = forest.branch(node, node, node, 0);
  return forest.finish(node, SIZE);
}

const measured = (tree) => ({ tree, stateDigits: [], bounds: boundsOf(tree) });
const HUGE = measured(triangle());

Deno.test("a huge tree knows its exact population, its bounds and its cells", () => {
  assertEquals(countExactly(HUGE.tree), 3n ** 51n);
  assertEquals(HUGE.bounds, boxAt([-HALF, -HALF], SIZE, SIZE));
  assertEquals([stateAt(HUGE, HALF - 1, -HALF), stateAt(HUGE, HALF - 1, 1 - HALF)], [1, 0]);
  assert(toBytes(HUGE).length < 200);
});

Deno.test("a huge tree moves by any distance, and keeps its fingerprint", () => {
  const [dx, dy] = [2 ** 50 + 12_345, -987_654_321_987];
  const moved = measured(shift(HUGE.tree, dx, dy));
  assertEquals(moved.bounds, boxAt([dx - HALF, dy - HALF], SIZE, SIZE));
  assertEquals([countExactly(moved.tree), fingerprint(moved)], [3n ** 51n, fingerprint(HUGE)]);
  assertEquals(shift(moved.tree, -dx, -dy), HUGE.tree);
});

Deno.test("a huge triangle looks the same at every scale", () => {
  for (let level = 0; level <= 49; level++) {
    const scale = 2 ** level;
    const box = boxAt([-HALF, -HALF], 4 * scale, 4 * scale);
    const { squares } = rasterize(HUGE, { box, columns: 4, rows: 4, scale });
    assertEquals([...squares], [0b0001_0011_0101_1111]);
  }
});

Deno.test("runs come one by one, however tall the tree", () => {
  const forest = new Forest();
  let node = forest.leafOfRows(() => 0b110);
  for (let size = 8; size < SIZE; size *= 2) node = forest.branch(node, 0, node, 0);
  const [first, second] = runsOf({ tree: forest.finish(node, SIZE) });
  assertEquals([first, second], [[1 - HALF, -HALF, 2], [1 - HALF, 1 - HALF, 2]]);
});
