/** Writes how marks change as WebAssembly, by way of circuits for `nextMarkedState`. */
import { AROUND } from "../../cells/geometry.ts";
import { nextMarkedState, WALL } from "../../rules/marks.ts";
import { bitOf, type NeighbourhoodId, NEIGHBOURHOODS } from "../../rules/neighbourhood.ts";
import { CircuitSearch } from "../circuits/search.ts";
import { INPUTS } from "../circuits/signal.ts";
import { type Share, writeCircuit } from "../circuits/write.ts";
import { cellsAt, type Load, loadPlane } from "./blocks.ts";
import type { Planes } from "./planes.ts";

/** The circuits' inputs are a cell's planes, and then these two. */
const LIVES = 7;
const BESIDE_WALL = 8;

/** Gives the next value of each plane's vector i. `lives` is the first's if there were no marks. */
export function markedStep(
  marks: NonNullable<Planes["marks"]>,
  neighbourhood: NeighbourhoodId,
): (i: number, lives: string, share: Share) => string[] {
  const { isWall, next } = circuitsOf(marks);
  const neighbours = AROUND.filter(([dx, dy]) =>
    NEIGHBOURHOODS[neighbourhood].mask & bitOf(dx, dy)
  );
  return (i, lives, share) => {
    const walls: Load = (dx, dy, vector) =>
      writeCircuit(isWall, (plane) => loadPlane(plane)(dx, dy, vector), share);
    const besideWall = () =>
      neighbours.map(([dx, dy]) => share(cellsAt(walls, i + dy, dx, share)))
        .reduce((a, b) => share(`(v128.or ${a} ${b})`));
    const input = (index: number) => {
      if (index === LIVES) return lives;
      return index === BESIDE_WALL ? besideWall() : loadPlane(index)(0, 0, i);
    };
    return next.map((circuit) => writeCircuit(circuit, input, share));
  };
}

function circuitsOf(marks: NonNullable<Planes["marks"]>) {
  const holds = (plane: number, state: number) =>
    plane === 0 ? state % 2 : +marks[plane].includes(state);
  const states = [0, ...new Set(marks.flat())];
  /** Every value that the inputs can have together, with the cell's state now and next. */
  const cases = new Map<number, { now: number; next: number }>();
  for (const now of states) {
    const planes = marks.reduce((bits, _, plane) => bits | holds(plane, now) << plane, 0);
    for (const besideWall of states.includes(WALL) ? [0, 1] : [0]) {
      for (const lives of [0, 1]) {
        const next = nextMarkedState(now, lives === 1, besideWall << WALL);
        cases.set(planes | lives << LIVES | besideWall << BESIDE_WALL, { now, next });
      }
    }
  }
  const search = new CircuitSearch(INPUTS, [...cases.keys()]);
  return {
    isWall: search.find((inputs) => +(cases.get(inputs)!.now === WALL)),
    next: marks.map((_, plane) => search.find((inputs) => holds(plane, cases.get(inputs)!.next))),
  };
}
