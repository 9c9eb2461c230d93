/** What a worker does while it stands by, so that V8 has optimised its code before the first job. */
import { takeCensus } from "../../engine/analysis/census.ts";
import { identify } from "../../engine/analysis/identify.ts";
import { boxAround } from "../../engine/cells/geometry.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { SCHEME_COLOURS } from "../../engine/game/view/colours.ts";
import { sceneOf } from "../../engine/game/view/scene.ts";
import { soup } from "../../engine/library/soup.ts";
import { paintFarView } from "../../engine/pictures/far_view.ts";
import { makePreview } from "../../engine/pictures/pictures.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD, type World } from "../../engine/rules/world.ts";
import { HashLife } from "../../engine/steppers/hashlife/hashlife.ts";
import { Heap } from "../../engine/steppers/hashlife/heap.ts";
import type { Stepper } from "../../engine/steppers/stepper.ts";
import { Tiles } from "../../engine/steppers/tiles/tiles.ts";
import { after, BUDGET } from "../budget.ts";
import { MIB } from "../memory.ts";

const SOUP = boxAround([0, 0], 64, 64);
/** Odd numbers, so that short steps are taken too. */
const GENERATIONS = { twoStates: 2047, marks: 63 };
/** V8 drops code optimised for one stepper when it meets another, so one round is too few. */
const SEEDS = [1, 2, 3];

/** For the short worker. Until then HashLife is so slow that it loses races which it should win. */
export function warmUp(): void {
  for (const seed of SEEDS) {
    // V8 would tie its code to a single heap. This one also has to grow and be collected.
    const heap = new Heap(4 * MIB);
    const life = { ...EMPTY_WORLD, universe: soup(SOUP, { density: 37, symmetry: "C1", seed }) };
    const marked = { ...life, rule: parseRule("LifeHistory") };
    run(new HashLife(marked, heap), marked, GENERATIONS.marks);
    run(new HashLife(life, heap), life, GENERATIONS.twoStates);
    run(new Tiles(life), life, GENERATIONS.twoStates);
  }
}

/** For the quick worker. The first use of each of these builds tables, and would run out of time. */
export function warmUpSmall(): void {
  const glider = readPattern("bo$2bo$3o!");
  identify(glider, after(BUDGET.question));
  takeCensus(glider, after(BUDGET.question));
  makePreview(glider);
}

function run(given: Stepper, world: World, generations: number): void {
  using stepper = given;
  // It is stopped at every chance, as it is in a race.
  for (let left = generations; left > 0;) left -= stepper.run(left, () => true);
  paintFarView(sceneOf({ ...world, universe: stepper.universe() }, [world.universe]), {
    viewport: { box: boxAround([0, 0], 512, 512), columns: 64, rows: 64, scale: 8 },
    pixelsPerSquare: 4,
    colours: [SCHEME_COLOURS.meadow.light],
    crops: true,
  });
}
