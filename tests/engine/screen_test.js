import { assert, assertEquals } from "@std/assert";
import { boxAt, encloses } from "../../engine/cells/geometry.ts";
import { resized, viewOfFraming } from "../../engine/game/view/framing.ts";
import { isScreen, MAX_COLUMNS, squaresOn } from "../../engine/game/view/screen.ts";
import { boxInSight, centreOfView, HOME, isTooFarToEdit } from "../../engine/game/view/view.ts";
import { MAX_ZOOM, MIN_ZOOM, viewportOf, zoomed } from "../../engine/game/view/view.ts";
import { seeded } from "../support/cells.js";

const LAPTOP = "1050x710@1";
const PHONE = "382x548@3-small";
const ZOOMS = Array.from({ length: 2 * (MAX_ZOOM - MIN_ZOOM) + 1 }, (_, i) => MAX_ZOOM - i / 2);

function realScreens(count) {
  const random = seeded(1);
  const ratio = () => random.pick([1, 1.1, 1.25, 1.5, 2, 3]);
  const screen = () => `${random.int(280, 2400)}x${random.int(200, 1400)}@${ratio()}`;
  return [LAPTOP, PHONE, "498x313@2.625-small", ...Array.from({ length: count }, screen)];
}

Deno.test("the area of a 1366×768 window shows 75 by 50 cells", () => {
  for (const screen of [LAPTOP, "1050x710@2"]) {
    assertEquals(viewportOf(HOME, screen), viewportOf(HOME, "desktop"));
  }
});

Deno.test("the board fills its area to within a square, and has one size at every zoom", () => {
  for (const screen of realScreens(100)) {
    const [width, height] = screen.split(/[x@]/).map(Number);
    const sizeAt = (zoom) => {
      const { across, down, cssPixels } = squaresOn(screen, zoom);
      return [across, down].map((squares) => +(squares * cssPixels).toFixed(4));
    };
    const spare = [width - sizeAt(0)[0], height - sizeAt(0)[1]];
    assert(spare.every((pixels) => pixels >= 0 && pixels < squaresOn(screen, 0).cssPixels), screen);
    for (const zoom of ZOOMS) assertEquals(sizeAt(zoom), sizeAt(0), screen);
  }
});

Deno.test("each step out makes cells smaller, and far out they map onto the screen's pixels", () => {
  for (const screen of realScreens(100)) {
    let before = Infinity;
    for (const zoom of ZOOMS) {
      const { devicePixels, cssPixels, scale } = squaresOn(screen, zoom);
      assert(Number.isInteger(devicePixels) && devicePixels / scale < before, `${screen} ${zoom}`);
      const sides = Number.isInteger(zoom) ? [4, 8, 16, 32] : [6, 12, 24];
      assert(scale === 1 || sides.includes(devicePixels), `${screen} ${zoom}`);
      if (screen === PHONE && scale === 1) assert(Number.isInteger(cssPixels), `${zoom}`);
      before = devicePixels / scale;
    }
  }
});

Deno.test("no screen that a request can name has a huge table, or an empty one", () => {
  const sides = [0, 1, 100, 700, 3000, 8000, 99999];
  const extremes = sides.flatMap((width) =>
    sides.flatMap((height) => [0, 0.3, 1, 3, 99].map((ratio) => `${width}x${height}@${ratio}`))
  );
  for (const screen of [...extremes, ...realScreens(300)]) {
    assert(isScreen(screen));
    for (const zoom of ZOOMS.slice(0, 12)) {
      const { columns, rows } = viewportOf({ ...HOME, zoom }, screen);
      const isSane = Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MAX_COLUMNS;
      assert(isSane && columns * rows <= 30_000, `${screen} ${zoom}: ${columns} by ${rows}`);
    }
  }
  const wrong = ["", "toString", "1050x710", "-5x5@1", "1e3x5@1", "100000x5@1", "5x5@1;color:red"];
  assertEquals(wrong.filter(isScreen), []);
});

Deno.test("cells can be edited down to 4 pixels", () => {
  const furthest = (screen) => ZOOMS.findLast((zoom) => !isTooFarToEdit({ ...HOME, zoom }, screen));
  assertEquals([furthest(LAPTOP), furthest(PHONE)], [-2, -1.5]);
});

Deno.test("a cell is brought to a place on the board, whatever part of the table is cut", () => {
  const random = seeded(2);
  for (const screen of realScreens(100)) {
    const at = [random(), random()];
    const view = zoomed(HOME, screen, random.int(-8, 4) / 2, [7, -9], at);
    const { across, down, scale } = squaresOn(screen, view.zoom);
    const under = [view.x + at[0] * across * scale, view.y + at[1] * down * scale];
    assertEquals(under.map(Math.floor), [7, -9]);
  }
});

Deno.test("a framing is shown whole on any screen, and a resize keeps centre and subject", () => {
  const random = seeded(3);
  const screens = realScreens(30);
  for (let i = 0; i < 300; i++) {
    const [own, other] = [random.pick(screens), random.pick(screens)];
    const view = { x: random.int(-99, 99), y: random.int(-99, 99), zoom: random.int(-12, 4) / 2 };
    const framing = { view, screen: own };
    assert(encloses(boxInSight(viewOfFraming(framing, other), other), boxInSight(view, own)));

    const corner = boxAt([view.x, view.y], 1, 1);
    const next = resized(framing, other, [corner]);
    assertEquals(centreOfView(next, other), centreOfView(view, own));
    assert(encloses(boxInSight(next, other), corner));
    assertEquals(resized(framing, other, []).zoom, view.zoom);
  }
});
