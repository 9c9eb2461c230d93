/** The cells as a grey image, which the page lays over the table as a mask for its own colour. */
import { Buffer } from "node:buffer";
import { type Density, densityOf } from "../cells/density.ts";
import type { Viewport } from "../cells/raster.ts";
import { oddCells } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import type { Mask } from "../game/frame.ts";
import { cellBox } from "../game/view/plane.ts";
import { hasMarks } from "../rules/law.ts";
import type { World } from "../rules/world.ts";
import { embolden } from "./embolden.ts";
import { encodePng } from "./png.ts";

/** Far out, a square is about this many of the screen's pixels wide. */
const PIXELS_A_SQUARE = 8;
/** The side in pixels of what stands for a lone object. */
const LARGEST_DOT = 4;

/** Marks that are not live are drawn this faintly. */
const MARK_STRENGTH = 0.25;

export function maskOf({ universe, rule }: World, { box, scale }: Viewport): Mask | null {
  const pixel = Math.max(1, scale / PIXELS_A_SQUARE);
  // A dot grows with the distance, so that it hides no shape that could still be made out.
  const dot = Math.min(scale / 4, LARGEST_DOT);
  const draw = (cells: Universe): Density | null => {
    const density = densityOf(cells, cellBox(rule, box), pixel);
    return density && dot > 1 ? { ...density, shades: embolden(density, dot) } : density;
  };
  const density = draw(universe);
  if (!density) return null;
  const shades = hasMarks(rule)
    ? withLiveOnTop(density, draw(oddCells(universe)), pixel)
    : density.shades;
  const png = Buffer.from(encodePng(density.width, density.height, shades));
  return { box: density.box, url: `data:image/png;base64,${png.toString("base64")}` };
}

function withLiveOnTop(all: Density, live: Density | null, pixel: number): Uint8Array {
  const shades = all.shades.map((shade) => MARK_STRENGTH * shade);
  live?.shades.forEach((shade, i) => {
    const x = (live.box.left - all.box.left) / pixel + i % live.width;
    const y = (live.box.top - all.box.top) / pixel + Math.floor(i / live.width);
    shades[y * all.width + x] = Math.max(shades[y * all.width + x], shade);
  });
  return shades;
}
