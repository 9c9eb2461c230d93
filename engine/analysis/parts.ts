/** Splits cells that repeat into the parts that would behave the same on their own. */
import { fromCells } from "../cells/builder.ts";
import { stateAt, type Universe } from "../cells/universe.ts";
import { Interner } from "../cells/interner.ts";
import { runsOf } from "../cells/runs.ts";
import type { World } from "../rules/world.ts";
import { advance } from "../steppers/advance.ts";
import { Bitmap, flood } from "./bitmap.ts";
import { byShape, type Cell, type Cells, cellsOf, moved } from "./cell_list.ts";
import type { Cycle } from "./cycle.ts";
import { phasesOf } from "./phases.ts";

/** Some of the cells of the first phase, and what they have become by now. */
interface Part {
  readonly first: Cells;
  readonly now: Cells;
}

/**
 * Each island starts as a part, and is stepped alone beside the whole. Wherever the parts do not
 * add up to the whole, those around that cell need each other, and become one. Null if stopped.
 */
export function partsOf(world: World, cycle: Cycle, shouldStop: () => boolean): Cells[] | null {
  let parts = islandsOf(world.universe).map((first): Part => ({ first, now: first }));
  // A rule may differ between even and odd generations.
  const steps = [0, 1].map((age) => stepperAt({ ...world, generation: world.generation + age }));
  let age = 0;
  for (const phase of phasesOf(world, cycle.period + 1)) {
    if (parts.length === 1) break;
    if (age++ === 0) continue;
    const step = steps[age % 2];
    const whole = cellsOf(phase);
    const stepped = new Map<Part, Cells>();
    while (true) {
      if (shouldStop()) return null;
      for (const part of parts) if (!stepped.has(part)) stepped.set(part, step(part.now));
      const faults = mismatches(whole, parts.map((part) => stepped.get(part)!));
      if (faults.length === 0) break;
      parts = join(parts, faults, world.rule.reach, ({ now }) => now);
    }
    parts = parts.map((part) => ({ first: part.first, now: stepped.get(part)! }));
  }
  // A spark that dies alone belongs to the part that makes it again.
  const bothEnds = ({ first, now }: Part) => [...first, ...moved(now, -cycle.dx, -cycle.dy)];
  const places = parts.flatMap(({ first }) => first);
  return join(parts, places, 0, bothEnds).map(({ first }) => first);
}

function islandsOf(universe: Universe): Cells[] {
  using left = Bitmap.of(universe);
  const candidates = left.cellsFrom.bind(left);
  return runsOf(universe).filter(([x, y]) => left.has(x, y)).map(([x, y]) => {
    const island: Cell[] = [];
    flood([x, y], 1, candidates, (x, y) => {
      const run = left.takeRun(x, y);
      if (!run) return null;
      const [first, , length] = run;
      for (let x = first; x < first + length; x++) island.push([x, y, stateAt(universe, x, y)]);
      return run;
    });
    return island;
  }).toArray();
}

function stepperAt(world: World): (cells: Cells) => Cells {
  const next = byShape((shape) =>
    cellsOf(advance({ ...world, universe: fromCells(shape) }, world.generation + 1).universe)
  );
  return (cells) => cells.length ? moved(next(cells), cells[0][0], cells[0][1]) : cells;
}

/** The cells that the whole has more often or less often than the pieces, or in another state. */
function mismatches(whole: Cells, pieces: Cells[]): Cells {
  const numbers = new Interner();
  for (const cell of whole) numbers.intern(cell[0] | 0, cell[1] | 0, cell[2]);
  const isMade = new Uint8Array(whole.length);
  const surplus: Cell[] = [];
  for (const piece of pieces) {
    for (const cell of piece) {
      const number = numbers.numberOf(cell[0] | 0, cell[1] | 0, cell[2]);
      if (number < 0 || isMade[number]) surplus.push(cell);
      else isMade[number] = 1;
    }
  }
  numbers.discard();
  return surplus.concat(whole.filter((_, number) => !isMade[number]));
}

/** For each place, merges the parts that have a cell within `reach` of it. */
function join(parts: Part[], places: Cells, reach: number, cellsOf: (part: Part) => Cells): Part[] {
  // The places are sorted into squares, so that a cell has to look into at most four of those.
  const squareOf = (coordinate: number) => Math.floor(coordinate / (2 * reach + 1));
  const squares = new Interner();
  const placesIn = Map.groupBy(
    places,
    ([x, y]) => squares.intern(squareOf(x) | 0, squareOf(y) | 0),
  );
  const leaders = parts.map((_, index) => index);
  const leaderOf = (index: number): number => {
    while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  const firstNear = new Map<Cell, number>();
  const meet = (index: number, [x, y]: Cell) => {
    for (let row = squareOf(y - reach); row <= squareOf(y + reach); row++) {
      for (let column = squareOf(x - reach); column <= squareOf(x + reach); column++) {
        for (const place of placesIn.get(squares.numberOf(column | 0, row | 0)) ?? []) {
          if (Math.abs(place[0] - x) > reach || Math.abs(place[1] - y) > reach) continue;
          if (!firstNear.has(place)) firstNear.set(place, index);
          leaders[leaderOf(index)] = leaderOf(firstNear.get(place)!);
        }
      }
    }
  };
  parts.forEach((part, index) => cellsOf(part).forEach((cell) => meet(index, cell)));
  squares.discard();
  return [...Map.groupBy(parts, (_, index) => leaderOf(index)).values()].map((members) =>
    members.length === 1 ? members[0] : {
      first: members.flatMap(({ first }) => first),
      now: members.flatMap(({ now }) => now),
    }
  );
}
