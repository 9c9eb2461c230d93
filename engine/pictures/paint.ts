/**
 * Paints a scene as a bitmap with a palette. Every picture of a board is made from one of these.
 */
import { type Box, boxAround, grown, heightOf, hull, overlap, widthOf } from "../cells/geometry.ts";
import { type Bitmap, paintCells, STAMP } from "../cells/pixels.ts";
import type { Colours } from "../game/view/colours.ts";
import { cellBox } from "../game/view/plane.ts";
import type { Scene } from "../game/view/scene.ts";
import { blend, rgbOf } from "../rgb.ts";
import { blank, countLit, fill } from "./bitmap.ts";
import type { Rgba } from "./png.ts";
import { coloursOfShades, shadesOf } from "./shades.ts";
import { levelsFor, strengthsIn } from "./strengths.ts";

export interface Area {
  /** The part of the plane to show, as it is drawn. */
  readonly box: Box;
  /** The side of a pixel in cells, a power of two. */
  readonly scale: number;
  /** The side in pixels of what stands for a lone object. */
  readonly dot: number;
}

/** It covers the cells in the area, and its rows are not staggered yet under a hexagonal rule. */
export interface Painting extends Bitmap {
  /** How many of its pixels are not empty. */
  readonly lit: number;
  /** The opacity of a shade at each level of density. */
  readonly strengths: readonly number[];
}

/** With so few pixels lit, the board is nearly empty, and each of them becomes a dot. */
const LONE_PIXELS = 24;
/** The side in cells of a small object, such as a glider. A dot is no help unless it is larger. */
const SMALL_OBJECT = 4;

/** The bitmap also covers the pixels of `atLeast`. */
export function paint(scene: Scene, area: Area, atLeast?: Box): Painting {
  const { scale, dot } = area;
  const shades = shadesOf(scene);
  const levels = levelsFor(scale, Math.max(...shades));
  const box = stampsOver(scene, area);
  const bitmap = blank(atLeast ? hull(box, atLeast) : box);
  const shading = { scale, shades, densities: levels.slice(1).map(({ density }) => density) };
  paintCells(scene.world.universe, scene.earlier, bitmap, shading);

  const lit = countLit(bitmap);
  const strengths = strengthsIn(
    bitmap,
    levels,
    widthOf(area.box) * heightOf(area.box) / scale ** 2,
  );
  if (lit <= LONE_PIXELS && dot * scale > SMALL_OBJECT) makeDots(bitmap, dot);
  return { ...bitmap, lit, strengths };
}

/** The first colour is clear, and every other is opaque. */
export function paletteOf(scene: Scene, strengths: readonly number[], colours: Colours): Rgba[] {
  const dead = rgbOf(colours.dead);
  const shades = coloursOfShades(scene, colours).flatMap((colour) => {
    const opacity = parseInt(colour.slice(7) || "ff", 16) / 255;
    return strengths.map((strength) => [...blend(dead, rgbOf(colour), opacity * strength), 255]);
  });
  return [[...dead, 0], ...shades];
}

/** The pixels of a box of cells. */
function inPixels({ left, top, right, bottom }: Box, scale: number): Box {
  const pixel = (cell: number) => Math.floor(cell / scale);
  return { left: pixel(left), top: pixel(top), right: pixel(right), bottom: pixel(bottom) };
}

/** In pixels: whole stamps, over the part of the area that has cells. */
function stampsOver({ world: { universe, rule } }: Scene, { box, scale, dot }: Area): Box {
  const wanted = cellBox(rule, box);
  const occupied = overlap(wanted, universe.bounds) ?? boxAround([wanted.left, wanted.top], 1, 1);
  const { left, top, right, bottom } = inPixels(grown(inPixels(occupied, scale), dot), STAMP);
  return {
    left: STAMP * left,
    top: STAMP * top,
    right: STAMP * right + STAMP - 1,
    bottom: STAMP * bottom + STAMP - 1,
  };
}

function makeDots(bitmap: Bitmap, side: number): void {
  const { box, pixels } = bitmap;
  const width = widthOf(box);
  const lit: number[] = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at]) lit.push(at);
  const dots = lit.map((at) => ({ at, value: pixels[at] })).sort((a, b) => a.value - b.value);
  for (const { at, value } of dots) {
    const middle = [box.left + at % width, box.top + Math.floor(at / width)] as const;
    fill(bitmap, boxAround(middle, side, side), value);
  }
}
