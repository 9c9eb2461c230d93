/**
 * Explain's drawing over the table. The numbers are lines of monospaced text with a character for
 * each square, which a browser lays out many times faster than numbers that are placed one by one.
 */
import { reasonFor, type Verdict } from "../../engine/game/view/explain.ts";
import type { Picture } from "../../engine/game/view/picture.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import type { World } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";

/** The side of a square in the drawing's own units, as in overlays.css. */
const SIDE = 20;
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A ring, and a cross that leaves room for the number. Each starts and ends in a square's middle. */
const CROSS = "m-8-8l3 3m10 0l3-3m0 16l-3-3m-10 0l-3 3m8-8";
const SYMBOLS: Partial<Record<Verdict["fate"], string>> = {
  born: "m-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0m7.5 0",
  dies: CROSS,
  walled: CROSS,
};

export function Explanation(
  { world, verdicts, picture }: { world: World; verdicts: readonly Verdict[]; picture: Picture },
): Html {
  const { box, columns, rows } = picture.viewport;
  // Odd rows of hexagons lead by half a square, so they get a block of text of their own.
  const leads = ({ row }: Verdict) => isStaggered(world.rule) && (box.top + row & 1) === 1;
  const groups = Map.groupBy(
    verdicts,
    (verdict) => leads(verdict) ? `${verdict.fate}, leading` : verdict.fate,
  );
  return (
    <svg
      id="why"
      viewBox={`0 0 ${SIDE * columns} ${SIDE * rows}`}
      aria-hidden="true"
      data-why={reasonFor(world, { fate: "stays dead", neighbours: 0 })}
    >
      {[...groups.values()].map((group) => {
        const [{ fate }] = group;
        const left = leads(group[0]) ? -SIDE / 2 : 0;
        const counts = new Set(group.map(({ neighbours }) => neighbours));
        const reasons = COUNTS.map((neighbours) =>
          counts.has(neighbours) ? reasonFor(world, { fate, neighbours }) : ""
        );
        return (
          <g class={fate} data-why={reasons.join("|")}>
            <foreignObject x={left} width={SIDE * (columns + 1)} height={SIDE * rows}>
              <p>{linesOf(group)}</p>
            </foreignObject>
            {SYMBOLS[fate] && <path d={pathOf(group, left, SYMBOLS[fate])} />}
          </g>
        );
      })}
    </svg>
  );
}

/** The verdicts are in reading order. A square that has none gets a space. */
function linesOf(verdicts: readonly Verdict[]): string {
  let [text, x, y] = ["", 0, 0];
  for (const { column, row, neighbours } of verdicts) {
    if (row > y) [text, x] = [text + "\n".repeat(row - y), 0];
    text += " ".repeat(column - x) + neighbours;
    [x, y] = [column + 1, row];
  }
  return text;
}

/** Each symbol is placed from the one before, since such steps repeat and so compress well. */
function pathOf(verdicts: readonly Verdict[], left: number, symbol: string): string {
  let [path, x, y] = [`M${left + SIDE / 2} ${SIDE / 2}`, 0, 0];
  for (const { column, row } of verdicts) {
    path += `m${SIDE * (column - x)} ${SIDE * (row - y)}${symbol}`;
    [x, y] = [column, row];
  }
  return path;
}
