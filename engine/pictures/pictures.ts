/** A box of the plane as PNG, or as the paths of an SVG. */
import { type Box, boxAround, centreOf, heightOf, widthOf } from "../cells/geometry.ts";
import { type Colours, PRINT_COLOURS } from "../game/view/colours.ts";
import { drawnBox } from "../game/view/plane.ts";
import { sceneOf } from "../game/view/scene.ts";
import { PICTURES } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { spellColour } from "../rgb.ts";
import type { World } from "../rules/world.ts";
import { paletteOf } from "./paint.ts";
import { encodePng } from "./png.ts";
import { litPixels, paintSmall, paintStill } from "./still.ts";

const PREVIEW = { width: 40, height: 21, pixels: 1200 };

export function makePng(
  world: World,
  box: Box,
  colours: Colours,
  side: number = PICTURES.side,
): Uint8Array<ArrayBuffer> {
  const still = paintStill(sceneOf(world), box, side, colours);
  return new Uint8Array(encodePng(still, still.palette));
}

/** The whole pattern, in the shape that chats show a link's picture in. */
export function makePreview(world: World): Uint8Array<ArrayBuffer> {
  const bounds = drawnBox(world.rule, world.universe.bounds);
  const { width, height } = PREVIEW;
  const units = Math.ceil(
    0.01 + 1.2 * Math.max(widthOf(bounds) / width, heightOf(bounds) / height),
  );
  const box = boxAround(centreOf(bounds), units * width, units * height);
  return makePng(world, box, PRINT_COLOURS, PREVIEW.pixels);
}

/** A path for each colour, in cells from the box's corner. */
export function makePaths(
  world: World,
  box: Box,
  colours: Colours,
): { colour: string; path: string }[] {
  const tooLarge = () =>
    new TooLarge(
      `An SVG holds at most ${digits(PICTURES.svgCells)} live cells, in ${digits(PICTURES.side)} ` +
        "columns and rows. Zoom in, or use PNG.",
    );
  if (Math.max(widthOf(box), heightOf(box)) > PICTURES.side) throw tooLarge();
  const scene = sceneOf(world);
  const still = paintSmall(scene, box, PICTURES.side);
  const palette = paletteOf(scene, still.strengths, colours);
  const paths = new Map<number, string>();
  let cells = 0;
  for (const [x, y, value] of litPixels(scene, still)) {
    if (++cells > PICTURES.svgCells) throw tooLarge();
    paths.set(value, `${paths.get(value) ?? ""}M${x} ${y}h.92v.92h-.92z`);
  }
  const colourOf = (value: number) => spellColour(palette[value].slice(0, 3));
  return Array.from(paths, ([value, path]) => ({ colour: colourOf(value), path }));
}
