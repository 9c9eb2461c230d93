/** Why each cell in view is about to be born, live on or die. It asks the law's own lookup. */
import { countBits } from "../../cells/bits.ts";
import { AROUND, contains, grown, heightOf, widthOf } from "../../cells/geometry.ts";
import { rasterize, stateOfSquare, type Viewport } from "../../cells/raster.ts";
import { stateAt } from "../../cells/universe.ts";
import { counted } from "../../numbers.ts";
import {
  alternates,
  type BlockLaw,
  hasDyingStates,
  hasLookup,
  hasMarks,
  isLive,
  lawsToRun,
  type MarkedLaw,
  ruleTableOf,
} from "../../rules/law.ts";
import { WALL } from "../../rules/marks.ts";
import { CENTRE, NEIGHBOURHOODS } from "../../rules/neighbourhood.ts";
import { LIFE, type Rule } from "../../rules/rule.ts";
import { cellBehind, gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import { cellBox, cellDrawnAt } from "./plane.ts";

export type Fate = "born" | "survives" | "dies" | "fades" | "stays dead" | "walled";

export interface Case {
  readonly fate: Fate;
  readonly neighbours: number;
}

export interface Verdict extends Case {
  readonly column: number;
  readonly row: number;
}

/** For every square that has a cell or a live neighbour. A square must be one cell. */
export function explain(world: World, viewport: Viewport): Verdict[] {
  const { universe, rule } = world;
  if (!hasLookup(rule)) return [];
  const { lookup, mask } = lookupAt(rule, world.generation);
  const grid = gridOf(rule.topology);
  const box = grown(cellBox(rule, viewport.box), 1);
  const { left, top } = box;
  const columns = widthOf(box);
  const rows = heightOf(box);
  const raster = rasterize(universe, { box, columns, rows, scale: 1 });
  const indexOf = (x: number, y: number) => (y - top) * columns + x - left;
  const stateOf = (x: number, y: number): number => {
    if (contains(grid, x, y)) return stateOfSquare(raster, indexOf(x, y));
    const behind = cellBehind(rule.topology, x, y);
    return behind ? stateAt(universe, ...behind) : 0;
  };

  const states = new Uint8Array(columns * rows);
  for (let y = top, i = 0; y <= box.bottom; y++) {
    for (let x = left; x <= box.right; x++) states[i++] = stateOf(x, y);
  }
  const live = Uint8Array.from({ length: rule.states }, (_, state) => +isLive(rule, state));
  const around = AROUND.map(([dx, dy]) => dy * columns + dx);
  /** A bit for each of the nine cells of a block whose state is flagged. */
  const blockAt = (index: number, flags: Uint8Array): number => {
    let block = 0;
    for (let i = 0; i < 9; i++) block = block << 1 | flags[states[index + around[i]]];
    return block;
  };
  const wall = live.map((_, state) => +(hasMarks(rule) && state === WALL));
  const fades = hasDyingStates(rule);

  const verdicts: Verdict[] = [];
  for (let row = 0; row < viewport.rows; row++) {
    const [first, y] = cellDrawnAt(rule, [viewport.box.left, viewport.box.top + row]);
    for (let column = 0; column < viewport.columns; column++) {
      if (!contains(grid, first + column, y)) continue;
      const index = indexOf(first + column, y);
      const block = blockAt(index, live);
      const neighbours = countBits(block & mask);
      const isDying = fades && states[index] > 1;
      const isWalled = lookup[block] && blockAt(index, wall) & (block & CENTRE ? mask : CENTRE);
      const fate = isDying ? "fades" : isWalled ? "walled" : fateOf(block, lookup);
      if (neighbours > 0 || fate !== "stays dead") verdicts.push({ column, row, neighbours, fate });
    }
  }
  return verdicts;
}

function fateOf(block: number, lookup: Uint8Array): Fate {
  if (block & CENTRE) return lookup[block] ? "survives" : "dies";
  return lookup[block] ? "born" : "stays dead";
}

/** Every frame asks for some twenty reasons, and each takes a pass over the rule's lookup. */
const knownReasons = new WeakMap<Rule, Record<string, string>>();

export function reasonFor(world: World, { fate, neighbours }: Case): string {
  const known = knownReasons.get(world.rule) ?? {};
  knownReasons.set(world.rule, known);
  return known[`${world.generation % 2} ${fate} ${neighbours}`] ??= findReason(world, {
    fate,
    neighbours,
  });
}

function findReason({ rule, generation }: World, { fate, neighbours }: Case): string {
  if (!hasLookup(rule)) {
    return ruleTableOf(rule)
      ? "A rule table goes by more than counts, so there are none to show."
      : "Under Larger than Life, the counts are too large to show.";
  }
  if (fate === "walled") return "Nothing is born on a wall, and nothing survives beside one.";
  if (fate === "fades") return "A dying cell: it fades on, whatever is around it.";
  const { lookup, mask } = lookupAt(rule, generation);
  const wasLive = fate === "survives" || fate === "dies";
  const allowing = new Set<number>();
  const forbidding = new Set<number>();
  lookup.forEach((lives, block) => {
    if (!!(block & CENTRE) === wasLive) {
      (lives ? allowing : forbidding).add(countBits(block & mask));
    }
  });
  const counts = [...allowing].sort((a, b) => a - b);
  const what = wasLive ? "Survival" : "Birth";
  const cause = fate !== "dies" || counts.length === 0
    ? ""
    : neighbours < counts[0]
    ? " of loneliness"
    : neighbours > counts.at(-1)!
    ? " of crowding"
    : "";
  // A newcomer has not met the spelling B3/S23, and knows of no other rule.
  const under = rule.name === LIFE.name ? "" : " under this rule";
  const when = alternates(rule) ? `, in an ${generation % 2 ? "odd" : "even"} generation` : "";
  const basis = allowing.has(neighbours) && forbidding.has(neighbours)
    ? `With ${neighbours}, it depends on how they lie`
    : counts.length === 0
    ? `There is no ${what.toLowerCase()}`
    : `${what} takes ${
      new Intl.ListFormat("en-GB", { type: "disjunction" }).format(counts.map(String))
    }`;
  return `A ${wasLive ? "live" : "dead"} cell with ${counted(neighbours, "live neighbour")}: ` +
    `it ${fate === "born" ? "is born" : fate}${cause}. ${basis}${under}${when}.`;
}

/** In terms of the cells as they are shown, which under B0 may be inverted. */
function lookupAt(
  law: BlockLaw | MarkedLaw,
  generation: number,
): { lookup: Uint8Array; mask: number } {
  const { lookup, neighbourhood } = lawsToRun(law)[generation % 2];
  return { lookup, mask: NEIGHBOURHOODS[neighbourhood].mask };
}
