/** Draws a box of the plane for a picture, as shades from 0 to 255. */
import { densityOf } from "../cells/density.ts";
import { type Box, heightOf, widthOf } from "../cells/geometry.ts";
import { stateOfSquare } from "../cells/raster.ts";
import { type Colours, themeOf } from "../game/view/colours.ts";
import { cellBox, draw, isStaggered } from "../game/view/plane.ts";
import { coloursOfStates } from "../game/view/states.ts";
import { blend, rgbOf } from "../rgb.ts";
import { hasPalette } from "../rules/law.ts";
import type { World } from "../rules/world.ts";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly shades: Uint8Array;
}

const LARGEST_CELL = 24;
const GRID_SHADE = 16;

/** Whether a picture has a shade for each state, rather than for how much of a pixel is live. */
export function showsStates({ rule }: World, box: Box, side: number): boolean {
  return hasPalette(rule) && Math.max(widthOf(box), heightOf(box)) <= side;
}

/** Red, green and blue for each shade. */
export function paletteOf(world: World, box: Box, side: number, colours: Colours): number[][] {
  const shadeOf = (share: number) => blend(rgbOf(colours.dead), rgbOf(colours.live), share);
  const ramp = Array.from({ length: 256 }, (_, shade) => shadeOf(shade / 255));
  if (!showsStates(world, box, side)) return ramp;
  const states = [colours.dead, ...coloursOfStates(world.rule, themeOf(colours))].map(rgbOf);
  return ramp.map((_, shade) => states[shade] ?? ramp[GRID_SHADE]);
}

/** Each cell's distance from the box's corner, and its shade. A dying cell gets ever paler. */
export function* cellsIn(world: World, box: Box): Generator<[x: number, y: number, shade: number]> {
  const columns = widthOf(box);
  const rows = heightOf(box);
  const { rule } = world;
  const raster = draw(world, { box, columns, rows, scale: 1 });
  for (let i = 0; i < columns * rows; i++) {
    const state = stateOfSquare(raster, i);
    const y = Math.floor(i / columns);
    if (state === 0) continue;
    const lead = isStaggered(rule) ? (box.top + y & 1) / 2 : 0;
    const paled = state > 1 ? 16 * Math.round(10 - 7 * (state - 1) / rule.states) : 255;
    yield [i % columns - lead, y, hasPalette(rule) ? state : paled];
  }
}

/** At most `side` pixels wide and tall. */
export function paint(world: World, box: Box, side: number): Bitmap {
  const longest = Math.max(widthOf(box), heightOf(box));
  if (longest > side) return paintFar(world, box, 2 ** Math.ceil(Math.log2(longest / side)));
  const cell = Math.min(LARGEST_CELL, Math.floor(side / longest));
  const gap = cell >= 6 ? 1 : 0;
  const width = cell * widthOf(box);
  const height = cell * heightOf(box);
  const shades = new Uint8Array(width * height);
  const fill = (left: number, top: number, shade: number) => {
    for (let y = top; y < top + cell - gap; y++) {
      shades.fill(shade, y * width + Math.max(0, left), y * width + left + cell - gap);
    }
  };
  // Where shades are states, the grid lines take the first shade that is not a state.
  const grid = hasPalette(world.rule) ? world.rule.states : GRID_SHADE;
  if (gap && !isStaggered(world.rule) && grid <= 255) {
    shades.fill(grid);
    for (let y = 0; y < height; y += cell) for (let x = 0; x < width; x += cell) fill(x, y, 0);
  }
  for (const [x, y, shade] of cellsIn(world, box)) fill(Math.round(x * cell), y * cell, shade);
  return { width, height, shades };
}

function paintFar({ universe, rule }: World, box: Box, pixel: number): Bitmap {
  const width = Math.ceil(widthOf(box) / pixel);
  const height = Math.ceil(heightOf(box) / pixel);
  const shades = new Uint8Array(width * height);
  const density = densityOf(universe, cellBox(rule, box), pixel);
  for (let y = 0; density && y < density.height; y++) {
    const top = density.box.top + y * pixel;
    const row = Math.floor((top - box.top) / pixel);
    const first = Math.floor(
      (density.box.left - (isStaggered(rule) ? top / 2 : 0) - box.left) / pixel,
    );
    for (let x = Math.max(0, -first); row >= 0 && x < Math.min(density.width, width - first); x++) {
      shades[row * width + first + x] = density.shades[y * density.width + x];
    }
  }
  return { width, height, shades };
}
