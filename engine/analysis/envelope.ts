/** Every cell that has lived during a run, which the player knows as its trail. */
import { lowestBit } from "../cells/bits.ts";
import { Builder } from "../cells/builder.ts";
import { union } from "../cells/combine.ts";
import { EMPTY, type Universe } from "../cells/universe.ts";
import { TooLarge } from "../refusal.ts";
import { liveWorld } from "../rules/live_world.ts";
import type { World } from "../rules/world.ts";
import { stepperOf } from "../steppers/advance.ts";

export interface Envelope {
  readonly cells: Universe;
  /** The latest world whose cells it includes. */
  readonly world: World;
  /** Whether it has met a limit, and so goes no further. */
  readonly isFull: boolean;
}

/** An envelope looks at every tile of every generation, so it cannot keep up with a long jump. */
const MAX_GENERATIONS = 100_000;
const MAX_BYTES = 2 * 2 ** 20;

export function startEnvelope(origin: World): Envelope {
  return { cells: EMPTY, world: origin, isFull: origin.universe.bytes > MAX_BYTES };
}

export function extendEnvelope(
  envelope: Envelope,
  start: number,
  goal: number,
  shouldStop: () => boolean,
): Envelope {
  const world = liveWorld(envelope.world);
  const end = start + MAX_GENERATIONS;
  const seen = new Map<number, Map<number, Int32Array>>();
  const add = (left: number, top: number, rows: Int32Array) => {
    const column = seen.get(left) ?? seen.set(left, new Map()).get(left)!;
    const all = column.get(top) ?? column.set(top, new Int32Array(rows.length)).get(top)!;
    for (let y = 0; y < rows.length; y++) all[y] |= rows[y];
  };
  try {
    using tiles = stepperOf(world);
    let { generation } = world;
    for (tiles.forEachTile(add); generation < Math.min(goal, end) && !shouldStop();) {
      generation += tiles.run(1);
      tiles.forEachTile(add);
    }
    const cells = union(envelope.cells, cellsOf(seen));
    const isFull = generation === end || cells.bytes > MAX_BYTES;
    return { cells, world: { ...world, universe: tiles.universe(), generation }, isFull };
  } catch (error) {
    if (error instanceof TooLarge) return { ...envelope, isFull: true };
    throw error;
  }
}

function cellsOf(tiles: Map<number, Map<number, Int32Array>>): Universe {
  const builder = new Builder();
  for (const [left, column] of tiles) {
    for (const [top, rows] of column) {
      rows.forEach((row, y) => {
        for (; row; row &= row - 1) builder.add(left + lowestBit(row), top + y);
      });
    }
  }
  return builder.finish();
}
