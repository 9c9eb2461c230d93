import { encloses, heightOf, movedBox, type Point, widthOf } from "../cells/geometry.ts";
import { translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { digits } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import { gridOf, isBounded, spellTopology } from "../rules/topology.ts";
import type { Metadata, Pattern } from "./metadata.ts";

/**
 * Puts cells that were read from 0,0 where Golly puts them: at the stated position, or else at 0,0
 * on the unbounded plane and in the middle of a bounded one. Golly drops cells beyond the grid
 * silently; here they are refused. `size` is the width and height that the file claims.
 */
export function place(cells: Universe, metadata: Metadata, size?: Point): Pattern {
  const { topology } = metadata.rule;
  const grid = gridOf(topology);
  const { bounds } = cells;
  const half = (length: number) => 0 - Math.floor(length / 2);
  const corners: Point[] = [];
  if (metadata.position || !isBounded(topology)) corners.push(metadata.position ?? [0, 0]);
  else {
    const [width, height] = size ?? [bounds.right + 1, bounds.bottom + 1];
    const fits = width > 0 && height > 0 && width <= widthOf(grid) && height <= heightOf(grid);
    corners.push(
      fits ? [half(width), half(height)] : [half(topology.width), half(topology.height)],
      // For a file that claims the wrong size.
      [half(bounds.right + 1), half(bounds.bottom + 1)],
    );
  }
  const corner = corners.find(([x, y]) =>
    cells.population === 0 || encloses(grid, movedBox(bounds, x, y))
  );
  if (corner) return metadata.finish(translate(cells, corner[0], corner[1]));
  throw new Refusal(
    `The pattern, ${digits(widthOf(bounds))} by ${digits(heightOf(bounds))} cells, ` +
      `reaches beyond the edge of its own grid, ${spellTopology(topology)}.`,
  );
}
