/** Cells in more than one state. What a state means is for a rule to say. */
import { difference, union } from "./combine.ts";
import { type Run, runsOf } from "./runs.ts";
import { countExactly, EMPTY, exactPopulation, type Universe, universeOf } from "./universe.ts";

/** Gives states to cells. `digits` are two-state universes that become their `stateDigits`. */
export function withStateDigits(cells: Universe, digits: readonly Universe[]): Universe {
  return digits.length === 0 ? cells : universeOf(cells.tree, digits.map(({ tree }) => tree));
}

function digitsOf({ stateDigits }: Universe): Universe[] {
  return stateDigits.map((tree) => universeOf(tree));
}

/** Whether any cell is in a state above 1. */
export function hasHigherStates({ stateDigits }: Universe): boolean {
  return stateDigits.length > 0;
}

/** The cells whose state is odd, all in state 1. */
export function oddCells(universe: Universe): Universe {
  const { tree, stateDigits: [even] } = universe;
  return even ? difference(universeOf(tree), universeOf(even)) : universe;
}

export function oddPopulation(universe: Universe): bigint {
  const [even] = universe.stateDigits;
  return exactPopulation(universe) - (even ? countExactly(even) : 0n);
}

/** The cells that are in one state, all in state 1. */
export function cellsInState(universe: Universe, state: number): Universe {
  if (state - 1 >> universe.stateDigits.length) return EMPTY;
  return digitsOf(universe).reduce(
    (cells, digit, place) =>
      state - 1 >> place & 1 ? intersection(cells, digit) : difference(cells, digit),
    universeOf(universe.tree),
  );
}

/** Only the cells whose state is less than `states`. */
export function statesBelow(universe: Universe, states: number): Universe {
  if (states - 1 >> universe.stateDigits.length) return universe;
  // Compare each cell's state with the limit as binary numbers, from the lowest digit up.
  const tooHigh = digitsOf(universe).reduce(
    (cells, digit, place) =>
      states - 1 >> place & 1 ? intersection(cells, digit) : union(cells, digit),
    universeOf(universe.tree),
  );
  return difference(universe, tooHigh);
}

export function intersection(a: Universe, b: Universe): Universe {
  return difference(a, difference(a, b));
}

/** Like `runsOf`, but a run also ends where the state changes. */
export function* statedRunsOf(universe: Universe): Generator<readonly [...Run, state: number]> {
  const digits = digitsOf(universe).map(runsOf).map((runs) => ({
    runs,
    run: runs.next().value as Run | undefined,
  }));
  for (const [left, y, length] of runsOf(universe)) {
    let x = left;
    while (x < left + length) {
      let state = 1;
      let end = left + length;
      for (const [i, digit] of digits.entries()) {
        while (digit.run && (digit.run[1] - y || digit.run[0] + digit.run[2] - 1 - x) < 0) {
          digit.run = digit.runs.next().value;
        }
        if (digit.run?.[1] !== y) continue;
        const [start, , cells] = digit.run;
        if (start <= x) state += 1 << i;
        end = Math.min(end, start <= x ? start + cells : start);
      }
      yield [x, y, end - x, state];
      x = end;
    }
  }
}
