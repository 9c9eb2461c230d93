import { formatEdge, gridOf, isBounded } from "../edge.ts";
import { encloses, heightOf, type Point, widthOf } from "../geometry.ts";
import { Refusal } from "../refusal.ts";
import { translate } from "../sketch.ts";
import type { Universe } from "../universe.ts";
import { digits } from "../words.ts";
import type { Heading, Pattern } from "./heading.ts";

/**
 * Puts cells that were read from 0,0 where Golly puts them: at the stated position, or else at 0,0
 * on the open plane and in the middle of a bounded one. Golly drops cells beyond the edge silently;
 * here they are refused. `size` is the width and height that the file claims.
 */
export function place(cells: Universe, heading: Heading, size?: Point): Pattern {
  const { edge } = heading.rule, grid = gridOf(edge), { bounds } = cells;
  const half = (length: number) => 0 - Math.floor(length / 2);
  const corners: Point[] = [];
  if (heading.position || !isBounded(edge)) corners.push(heading.position ?? [0, 0]);
  else {
    const [width, height] = size ?? [bounds.right + 1, bounds.bottom + 1];
    const fits = width > 0 && height > 0 && width <= widthOf(grid) && height <= heightOf(grid);
    corners.push(
      fits ? [half(width), half(height)] : [half(edge.width), half(edge.height)],
      // For a file that claims the wrong size.
      [half(bounds.right + 1), half(bounds.bottom + 1)],
    );
  }
  const corner = corners.find(([x, y]) =>
    cells.population === 0 || encloses(grid, {
      left: bounds.left + x,
      top: bounds.top + y,
      right: bounds.right + x,
      bottom: bounds.bottom + y,
    })
  );
  if (corner) return heading.finish(translate(cells, corner[0], corner[1]));
  throw new Refusal(
    `The pattern, ${digits(widthOf(bounds))} by ${digits(heightOf(bounds))} cells, ` +
      `reaches beyond the edge of its own grid, ${formatEdge(edge)}.`,
  );
}
