/** In a list without `#Life 1.06`, tells cells from the sizes, counts and `-1 -1` around them. */
import type { Line } from "./lines.ts";
import type { NonCellLines } from "./non_cell_lines.ts";

const ADVICE = "Remove it, or put #Life 1.06 above the cells.";

/** The pairs of a list in their order, and the lines of the first two and of the last. */
export interface PairList {
  readonly xs: number[];
  readonly ys: number[];
  readonly lines: Line[];
}

/** Refuses a list that may be something else, or whose last pair may be no cell. */
export function checkList({ xs, ys, lines }: PairList, nonCells: NonCellLines): void {
  const last = lines.at(-1)!;
  // Only four cells have just 0 and 1 as coordinates, so a longer such list is a narrow grid.
  if (
    xs.length > 5 && [xs, ys].every((all) => all.every((n, i) => i === 0 || n === 0 || n === 1))
  ) {
    throw nonCells.refuseLine(last, "repeats a cell, as if these were the rows of a grid.");
  }
  // A list that counts from 0 may end in -1 -1, and one that counts from 1 in 0 0.
  const end = xs.at(-1)!;
  const isMark = end === -1 && xs.length > 1 || end === 0 && xs.length > 3;
  const endsLowest = (all: number[]) => all.findIndex((n) => n <= end) === all.length - 1;
  if (isMark && ys.at(-1) === end && endsLowest(xs) && endsLowest(ys)) {
    throw nonCells.refuseLine(last, `could be a cell, or mark the end of the list. ${ADVICE}`);
  }
}

/** Whether the first pair is the size of the board. `count` is the last number above the list. */
export function startsWithSize(
  { xs, ys, lines }: PairList,
  count: number,
  nonCells: NonCellLines,
): boolean {
  const [a, b] = [xs[0], ys[0]];
  const others = xs.length - 1;
  if (others === 0 || count === xs.length || Math.min(a, b) < 1) return false;
  const [right, bottom] = [xs, ys].map((all) =>
    all.reduce((most, n, i) => i === 0 ? most : Math.max(most, n), -Infinity)
  );
  const isAlone = xs.every((x, i) => i === 0 || Math.abs(x - a) > 2 || Math.abs(ys[i] - b) > 2);
  // A program that counts from 1 may have cells on the very edge.
  const holds = (width: number, height: number) =>
    width + +isAlone > right && height + +isAlone > bottom;
  const isCount = a === others && b > bottom && isAlone;
  if (!holds(a, b) && !holds(b, a) && !isCount) return false;
  const [first, second] = lines.map(({ text }) => /[,;]/.exec(text)?.[0]);
  if (count === others || first !== second) return true;
  throw nonCells.refuseLine(lines[0], `could be the size of the board, or a cell. ${ADVICE}`);
}
