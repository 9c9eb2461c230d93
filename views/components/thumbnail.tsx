import type { Child } from "hono/jsx";
import { Builder } from "../../engine/cells/builder.ts";
import { boxAt, heightOf, widthOf } from "../../engine/cells/geometry.ts";
import { rasterize } from "../../engine/cells/raster.ts";
import { runsOf } from "../../engine/cells/runs.ts";
import type { Universe } from "../../engine/cells/universe.ts";
import { drawnBox } from "../../engine/game/view/plane.ts";
import {
  COUNTABLE,
  type Painted,
  paintThumbnail,
  unpackThumbnail,
} from "../../engine/pictures/thumbnail.ts";
import type { World } from "../../engine/rules/world.ts";
import type { Html } from "./document.tsx";

/** In pixels. */
const PAINTED_SIDE = 128;

/** Cells as few enough squares to draw or to turn, each of `scale` by `scale` cells. */
export interface Sketch {
  readonly cells: Universe;
  readonly scale: number;
}

/** From the corner of their bounds. Above `detail` cells a side, they merge. */
export function sketchOf(cells: Universe, detail: number): Sketch {
  const { bounds } = cells;
  const scale = 2 **
    Math.max(0, Math.ceil(Math.log2(Math.max(widthOf(bounds), heightOf(bounds)) / detail)));
  if (scale === 1) return { cells, scale };
  const columns = Math.ceil(widthOf(bounds) / scale);
  const rows = Math.ceil(heightOf(bounds) / scale);
  const box = boxAt([bounds.left, bounds.top], columns * scale, rows * scale);
  const { squares } = rasterize(cells, { box, columns, rows, scale });
  const builder = new Builder();
  for (let square = 0; square < columns * rows; square++) {
    if (squares[square >> 5] >> square & 1) {
      builder.add(square % columns, Math.floor(square / columns));
    }
  }
  return { cells: builder.finish(), scale };
}

/** An SVG path of the cells in any state, from the corner of their bounds. */
export function outline({ cells, scale }: Sketch): string {
  const box = cells.bounds;
  const columns = widthOf(box);
  const rows = heightOf(box);
  const { squares } = rasterize({ ...cells, stateDigits: [] }, { box, columns, rows, scale: 1 });
  return pathOf(squares, columns, rows, scale);
}

/** An SVG path of a raster's live squares. */
export function pathOf(squares: Int32Array, columns: number, rows: number, scale = 1): string {
  const isOn = (x: number, y: number) =>
    x < columns && squares[y * columns + x >> 5] >> y * columns + x & 1;
  let path = "";
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const start = x;
      while (isOn(x, y)) x++;
      const length = (x - start) * scale;
      if (length) path += `M${start * scale} ${y * scale}h${length}v${scale}h-${length}z`;
    }
  }
  return path;
}

/** Centres a picture, and gives a tiny one a margin, or a single cell would fill the frame. */
function Frame(
  { left = 0, width, height, children, ...rest }: {
    left?: number;
    width: number;
    height: number;
    xmlns?: string;
    children?: Child;
  },
): Html {
  const [across, down] = [width, height].map((side) => Math.max(side, 4));
  const viewBox = `${left + (width - across) / 2} ${(height - down) / 2} ${across} ${down}`;
  return <svg {...rest} class="thumbnail" viewBox={viewBox} aria-hidden="true">{children}</svg>;
}

interface Props {
  cells: Universe;
  /** Each row lies half a cell to the left of the one above, as on a board of hexagons. */
  isStaggered?: boolean;
}

/** Cells that have no rule, such as a tool's, in one colour that the stylesheet chooses. */
export function Thumbnail({ cells, isStaggered }: Props): Html {
  const isSpaced = Math.max(widthOf(cells.bounds), heightOf(cells.bounds)) <= COUNTABLE;
  const sketch = sketchOf(cells, 64);
  const lean = isStaggered ? 0.5 : 0;
  const [left, right] = lean ? sidesOfLeaning(sketch, lean) : [0, widthOf(cells.bounds)];
  return (
    <Frame left={left} width={right - left} height={heightOf(cells.bounds)}>
      {cells.population > 0 && (
        <path
          d={isSpaced ? spacedCells(cells, lean) : outline(sketch)}
          transform={lean && !isSpaced ? `matrix(1 0 ${-lean} 1 0 0)` : undefined}
        />
      )}
    </Frame>
  );
}

/** Where the cells begin and end across, once each row has moved left by `lean`. */
function sidesOfLeaning({ cells, scale }: Sketch, lean: number): [number, number] {
  const { left, top } = cells.bounds;
  const ends = [...runsOf(cells)].flatMap(([x, y, length]) => {
    const start = x - left - lean * (y - top);
    return [start * scale, (start + length) * scale];
  });
  return ends.length ? [Math.min(...ends), Math.max(...ends)] : [0, 1];
}

/** A world in the colours of its states, however large it is. */
export function PaintedThumbnail({ world }: { world: World }): Html {
  return <Painting painted={paintWhole(world)} />;
}

function paintWhole(world: World): Painted {
  return paintThumbnail(world, drawnBox(world.rule, world.universe.bounds), PAINTED_SIDE);
}

function Painting({ painted, children }: { painted: Painted; children?: Child }): Html {
  const { width, height, paths } = painted;
  return (
    <Frame xmlns="http://www.w3.org/2000/svg" width={width} height={height}>
      {children}
      {paths.map(({ d, light, dark }) => (
        <path d={d} fill={`var(--light, ${light}) var(--dark, ${dark})`} />
      ))}
    </Frame>
  );
}

/** A file has none of the page's stylesheets, so it brings the switches of colours.css along. */
const THEMES =
  "svg { --dark: ; } @media (prefers-color-scheme: dark) { svg { --light: ; --dark: initial; } }";

export function renderThumbnailFile(world: World): string {
  return renderFile(paintWhole(world));
}

export function renderPackedThumbnail(packed: string): string {
  return renderFile(unpackThumbnail(packed));
}

function renderFile(painted: Painted): string {
  return `${(
    <Painting painted={painted}>
      <style>{THEMES}</style>
    </Painting>
  )}`;
}

/** With a gap between cells, so that they can be counted. */
function spacedCells(cells: Universe, lean: number): string {
  const { left, top } = cells.bounds;
  let path = "";
  for (const [x, y, length] of runsOf(cells)) {
    const start = x - left - lean * (y - top);
    for (let i = 0; i < length; i++) path += `M${start + i} ${y - top}h.84v.84h-.84z`;
  }
  return path;
}
