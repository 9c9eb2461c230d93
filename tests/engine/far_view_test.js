import { assert, assertEquals } from "@std/assert";
import { difference, union } from "../../engine/cells/combine.ts";
import { boxAt } from "../../engine/cells/geometry.ts";
import { stateAt } from "../../engine/cells/universe.ts";
import { readPattern } from "../../engine/formats/read.ts";
import { SCHEME_COLOURS } from "../../engine/game/view/colours.ts";
import { coloursOfStates } from "../../engine/game/view/states.ts";
import { paintFarView } from "../../engine/pictures/far_view.ts";
import { sceneOf } from "../../engine/game/view/scene.ts";
import { rgbOf } from "../../engine/rgb.ts";
import { advance } from "../../engine/steppers/advance.ts";
import { seeded } from "../support/cells.js";
import { composite } from "../support/images.js";

const COLOURS = SCHEME_COLOURS.meadow.light;
const SIDE = 128;

const at = (x, y, rule, runs) =>
  readPattern(`#CXRLE Pos=${x},${y}\nx = 0, y = 0, rule = ${rule}\n${runs}!`);
const later = (world, by = 1) => ({
  ...world,
  ...advance(world, world.generation + by, () => false),
});

function soup(seed, rule, letters, side = 40) {
  const random = seeded(seed);
  const row = () => Array.from({ length: side }, () => random.pick([...letters])).join("");
  const runs = Array.from({ length: side }, row).join("$\n");
  return at(random.int(-60, 20), random.int(-60, 20), rule, runs);
}

/** A table of SIDE pixels around the cell 0,0, with `scale` cells to a pixel. */
function displayAt(scale, pixelsPerSquare = 8) {
  const cells = SIDE * scale;
  const box = boxAt([-cells / 2, -cells / 2], cells, cells);
  const viewport = { box, columns: SIDE / 8, rows: SIDE / 8, scale: 8 * scale };
  return { viewport, pixelsPerSquare, colours: [COLOURS], crops: true };
}

const seen = (scene, scale) => composite([paintFarView(scene, displayAt(scale)).image], SIDE, SIDE);

/** Each pixel that has cells, with what `describe` says of each of them. */
function cellsByPixel({ universe }, scale, describe) {
  const { left, top, right, bottom } = universe.bounds;
  const pixels = new Map();
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const state = stateAt(universe, x, y);
      const pixel = [x, y].map((cell) => Math.floor(cell / scale) + SIDE / 2);
      if (!state || pixel.some((part) => part < 0 || part >= SIDE)) continue;
      pixels.set(`${pixel}`, [...pixels.get(`${pixel}`) ?? [], describe(x, y, state)]);
    }
  }
  return pixels;
}

const mapValues = (map, change) => new Map([...map].map(([key, value]) => [key, change(value)]));

Deno.test("with a pixel for each cell, cells have the colours of their ages", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const earlier = soup(seed, "B3/S23", "bbo");
    const before = later(earlier);
    const now = later(before);
    const age = (x, y) =>
      !stateAt(before.universe, x, y) ? "born" : stateAt(earlier.universe, x, y) ? "live" : "young";
    assertEquals(
      seen(sceneOf(now, [before.universe, earlier.universe]), 1),
      mapValues(cellsByPixel(now, 1, age), ([name]) => COLOURS[name]),
    );
  }
});

/** The same for every strength of a colour on white, as far as three colours need. */
function hueOf(colour) {
  const [red, green, blue] = rgbOf(colour).map((part) => 255 - part);
  return red > blue ? "blue" : green > 0.7 * blue ? "red" : "amber";
}

Deno.test("at any scale, a pixel has the colour of its rarest state", () => {
  const letters = `${".".repeat(400)}${"C".repeat(60)}BBBBBBA`;
  for (const [seed, scale] of [1, 2, 4, 8, 16, 32].entries()) {
    const world = soup(seed, "WireWorld", letters, Math.max(60, 7 * scale));
    const scene = sceneOf(world);
    assertEquals(scene.ranking, [3, 2, 1]);
    const hues = coloursOfStates(world.rule, "light").map(hueOf);
    const states = cellsByPixel(world, scale, (_x, _y, state) => state);
    assertEquals(
      mapValues(seen(scene, scale), hueOf),
      mapValues(states, (here) => hues[Math.min(...here) - 1]),
    );
  }
});

Deno.test("a glider shows in its envelope, and a birth among cells that stand still", () => {
  const envelope = `${"200B$".repeat(99)}100BA99B$${"200B$".repeat(100)}`;
  const world = at(-100, -100, "LifeHistory", envelope);
  const [live, behind] = coloursOfStates(world.rule, "light");
  const pixels = seen(sceneOf(world), 16);
  assertEquals([pixels.get("64,63"), pixels.get("65,63")], [live, behind]);

  const full = at(-100, -100, "B3/S23", "200o$".repeat(200));
  const before = at(-100, -100, "B3/S23", envelope.replace("A", "b").replaceAll("B", "o"));
  const ages = seen(sceneOf(full, [before.universe]), 32);
  assertEquals([ages.get("64,63"), ages.get("65,63")], [COLOURS.born, COLOURS.live]);
});

Deno.test("dying cells have the colours that they have in the table", () => {
  const pixels = seen(sceneOf(at(0, 0, "345/2/10", `ABC${"$A".repeat(30)}`)), 1);
  assertEquals(["64,64", "65,64", "66,64"].map((pixel) => pixels.get(pixel)), [
    COLOURS.live,
    "#e0a100",
    "#ee8419",
  ]);
});

Deno.test("a key frame and the changes to it make up the whole picture", () => {
  for (
    const [rule, letters] of [["B3/S23", "bbbbbbbo"], ["WireWorld", "..CCCCCCCCCCCCCCCCCCCCCCCCA"]]
  ) {
    let world = later(soup(3, rule, letters, 60), rule === "WireWorld" ? 0 : 3);
    const { image: keyImage, whole: { bitmap } } = paintFarView(sceneOf(world), displayAt(1));
    const origin = world;
    // A block far from the others makes the picture larger than its key frame.
    world = rule === "WireWorld" ? later(world) : { ...world, universe: withBlock(world) };
    const scene = sceneOf(world, [], origin);
    const { image, whole } = paintFarView(scene, displayAt(1), bitmap);
    assertEquals(whole, undefined);
    assertEquals(composite([keyImage, image], SIDE, SIDE), seen(scene, 1));
  }
});

function withBlock({ universe }) {
  const corner = at(universe.bounds.left, universe.bounds.top, "B3/S23", "20o$".repeat(8));
  return union(difference(universe, corner.universe), at(-64, 60, "B3/S23", "2o$2o").universe);
}

Deno.test("a picture that has changed much becomes the next key frame", () => {
  const world = soup(1, "B3/S23", "bo");
  const { bitmap } = paintFarView(sceneOf(world), displayAt(1)).whole;
  assert(paintFarView(sceneOf(later(world)), displayAt(1), bitmap).whole);
  assertEquals(paintFarView(sceneOf(world), displayAt(1), bitmap), { image: null, share: 0 });
});

/** How dark the table is, from 0 for empty to 1 for all live. */
function inkOf(pixels) {
  const darkness = (colour) => (255 - parseInt(colour.slice(1, 3), 16)) / (255 - 0x0b);
  return [...pixels.values()].reduce((sum, colour) => sum + darkness(colour), 0) / SIDE ** 2;
}

Deno.test("thin ash looks thin, and a lone glider can be seen", () => {
  const random = seeded(1);
  const block = () => [random.int(-510, 510), random.int(-510, 510)];
  const cells = Array.from({ length: 1300 }, block)
    .flatMap(([x, y]) => [`${x} ${y}`, `${x + 1} ${y}`, `${x} ${y + 1}`, `${x + 1} ${y + 1}`]);
  const ash = sceneOf(readPattern(`#Life 1.06\n${cells.join("\n")}`));
  const ink = inkOf(seen(ash, 8));
  assert(ink > 0.005 && ink < 0.05, `${ink}`);
  // From further away it is a patch of 32 by 32 pixels, and still pale.
  assert(inkOf(seen(ash, 32)) * (SIDE / 32) ** 2 < 0.22);

  for (const scale of [2, 64, 2 ** 40]) {
    const dot = seen(sceneOf(at(0, 0, "B3/S23", "bo$2bo$3o")), scale);
    assert(dot.size >= 9 && dot.size <= 16, `${dot.size} pixels`);
    assertEquals(new Set(dot.values()), new Set([COLOURS.live]));
  }
});

Deno.test("each row of hexagons lies half a cell left of the one above", () => {
  const { image } = paintFarView(sceneOf(at(0, 0, "B2/S34H", "o$o$o")), displayAt(1, 32));
  const pixels = composite([image], 2 * SIDE, SIDE);
  assertEquals([...pixels.keys()], ["128,64", "129,64", "127,65", "128,65", "126,66", "127,66"]);
});
