/** Writes how marks change as WebAssembly, by way of circuits for `nextMarkedState`. */
import { AROUND } from "../../cells/geometry.ts";
import { nextMarkedState, WALL } from "../../rules/marks.ts";
import { bitOf, type NeighbourhoodId, NEIGHBOURHOODS } from "../../rules/neighbourhood.ts";
import { decompose } from "../circuits/decompose.ts";
import { INPUTS, tabulate } from "../circuits/signal.ts";
import { type Share, writeCircuit } from "../kernel.ts";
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
  const states = [0, ...new Set(marks.flat())];
  const holds = (plane: number, state: number) =>
    plane === 0 ? state % 2 : +marks[plane].includes(state);
  /** -1 if no state is in just these planes. */
  const stateOf = (inputs: number) =>
    states.find((state) => marks.every((_, i) => holds(i, state) === (inputs >> i & 1))) ?? -1;
  const nextOf = (inputs: number) => {
    const around = (inputs >> BESIDE_WALL & 1) << WALL;
    return nextMarkedState(Math.max(stateOf(inputs), 0), (inputs >> LIVES & 1) === 1, around);
  };
  const isPossible = tabulate((inputs) =>
    +(stateOf(inputs) >= 0 && (states.includes(WALL) || !(inputs >> BESIDE_WALL & 1)))
  );
  const order = [...INPUTS.slice(0, marks.length), INPUTS[LIVES], INPUTS[BESIDE_WALL]];
  const circuit = (isSet: (inputs: number) => number) =>
    decompose(tabulate(isSet), order, isPossible);
  return {
    isWall: circuit((inputs) => +(stateOf(inputs) === WALL)),
    next: marks.map((_, plane) => circuit((inputs) => holds(plane, nextOf(inputs)))),
  };
}
