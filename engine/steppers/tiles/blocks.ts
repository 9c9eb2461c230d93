/** WebAssembly expressions for the current cells of the tile that is stepped, and around it. */
import type { Share } from "../circuits/write.ts";
import { lanesFrom } from "../kernel.ts";
import { int, loadVector } from "../wat.ts";
import { startOfPlane } from "./layout.ts";

/** Gives one of the eight vectors of the tile that lies dx,dy from this one. */
export type Load = (dx: number, dy: number, vector: number) => string;

/** The local with the address of the current cells of the tile, or of one beside it. */
export const block = (dx: number, dy: number): string => `block${dx + 1}${dy + 1}`;

export function loadPlane(plane: number): Load {
  return (dx, dy, vector) => loadVector(block(dx, dy), startOfPlane(plane) / 4 + vector);
}

/** The cells that lie `dx` to the right of those of vector i. */
export function cellsAt(load: Load, i: number, dx: number, share: Share): string {
  const middle = share(rows(load, i, 0));
  if (dx === 0) return middle;
  const [own, other] = dx < 0 ? ["shl", "shr_u"] : ["shr_u", "shl"];
  const beside = rows(load, i, dx);
  return `(v128.or (i32x4.${own} ${middle} ${int(1)}) (i32x4.${other} ${beside} ${int(31)}))`;
}

/** Vector i of the tile `dx` to the right. Vectors -1 and 8 borrow a row from above and below. */
function rows(load: Load, i: number, dx: number): string {
  if (i < 0) return lanesFrom(3, load(dx, -1, 7), load(dx, 0, 7));
  if (i > 7) return lanesFrom(1, load(dx, 0, 0), load(dx, 1, 0));
  return load(dx, 0, i);
}
