/** A small picture as the paths of an SVG, in the colours of both themes. */
import { Buffer } from "node:buffer";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Box, heightOf, widthOf } from "../cells/geometry.ts";
import { SCHEME_COLOURS, type Theme } from "../game/view/colours.ts";
import { drawnBox, isStaggered } from "../game/view/plane.ts";
import { sceneOf } from "../game/view/scene.ts";
import { spellColour } from "../rgb.ts";
import type { World } from "../rules/world.ts";
import { paletteOf } from "./paint.ts";
import { litPixels, paintSmall } from "./still.ts";

export interface Painted {
  /** In pixels, which are the paths' unit. */
  readonly width: number;
  readonly height: number;
  readonly paths: readonly (Record<Theme, string> & { readonly d: string })[];
}

/** Up to this side, a picture leaves a gap between its cells, so that they can be counted. */
export const COUNTABLE = 16;

/** In pixels. */
const PACKED_SIDE = 64;
/** zlib clears its buffers for every call, and these are ample. */
const SMALL_BUFFERS = { windowBits: 12, memLevel: 4, chunkSize: 1024 };

/** The whole of a world in a few hundred bytes, so that thousands can be kept in memory. */
export function packThumbnail(world: World): string {
  const painted = paintThumbnail(world, drawnBox(world.rule, world.universe.bounds), PACKED_SIDE);
  return deflateRawSync(JSON.stringify(painted), SMALL_BUFFERS).toString("latin1");
}

export function unpackThumbnail(packed: string): Painted {
  return JSON.parse(inflateRawSync(Buffer.from(packed, "latin1")).toString());
}

/** At most `side` pixels wide and tall. */
export function paintThumbnail(world: World, box: Box, side: number): Painted {
  const scene = sceneOf(world);
  const small = paintSmall(scene, box, side);
  const [width, height] = [widthOf(small.box), heightOf(small.box)];
  const isSpaced = Math.max(widthOf(box), heightOf(box)) <= COUNTABLE;
  const runs: { x: number; y: number; length: number; value: number }[] = [];
  for (const [x, y, value] of litPixels(scene, small)) {
    const run = runs.at(-1);
    const goesOn = !isSpaced && run?.value === value && run.y === y && run.x + run.length === x;
    if (goesOn) run.length++;
    else runs.push({ x, y, length: 1, value });
  }
  const [light, dark] = [SCHEME_COLOURS.meadow.light, SCHEME_COLOURS.meadow.dark]
    .map((colours) => paletteOf(scene, small.strengths, colours));
  const gap = isSpaced ? 0.16 : 0;
  // Odd rows of hexagons start half a cell before the box.
  const lead = isStaggered(world.rule) ? 0.5 : 0;
  const paths = Array.from(Map.groupBy(runs, ({ value }) => value), ([value, group]) => ({
    light: spellColour(light[value].slice(0, 3)),
    dark: spellColour(dark[value].slice(0, 3)),
    d: group.map(({ x, y, length }) =>
      `M${x + lead} ${y}h${length - gap}v${1 - gap}h${gap - length}z`
    ).join(""),
  }));
  return { width: width + lead, height, paths };
}
