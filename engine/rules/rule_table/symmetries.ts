/** The neighbourhoods of `@TABLE`, and the ways in which each lets a transition be rearranged. */
import type { RuleTable } from "../law.ts";
import type { NeighbourhoodId } from "../neighbourhood.ts";

/** Gives every order of a transition's neighbours that is to count. */
export type Symmetry = (neighbours: readonly number[]) => Iterable<readonly number[]>;

export interface TableNeighbourhood {
  readonly id: NeighbourhoodId;
  /** The indexes in a block of the cell and its neighbours, in the order of a transition. */
  readonly places: readonly number[];
  readonly symmetries: ReadonlyMap<string, Symmetry>;
}

const [NW, N, NE, W, CELL, E, SW, S, SE] = Array(9).keys();

/** `count` evenly spaced rotations of the ring of neighbours, and perhaps their mirror images. */
function turns(count: number, mirrors = false): Symmetry {
  return function* (ring) {
    const { length } = ring;
    for (let by = 0; by < length; by += length / count) {
      yield ring.map((_, i) => ring[(by + i) % length]);
      if (mirrors) yield ring.map((_, i) => ring[(by + length - i) % length]);
    }
  };
}

/** Every different order. Swapping equal neighbours gives nothing new, so that is left out. */
function* permute(neighbours: readonly number[]): Generator<readonly number[]> {
  if (neighbours.length === 0) yield [];
  for (const first of new Set(neighbours)) {
    const others = neighbours.toSpliced(neighbours.indexOf(first), 1);
    for (const rest of permute(others)) yield [first, ...rest];
  }
}

function neighbourhood(
  id: NeighbourhoodId,
  ring: number[],
  symmetries: Record<string, Symmetry>,
): TableNeighbourhood {
  const all = { none: turns(1), ...symmetries, permute };
  return { id, places: [CELL, ...ring], symmetries: new Map(Object.entries(all)) };
}

const SQUARE = {
  rotate4: turns(4),
  rotate4reflect: turns(4, true),
  reflect_horizontal: turns(1, true),
};

export const TABLE_NEIGHBOURHOODS: ReadonlyMap<string, TableNeighbourhood> = new Map(
  Object.entries({
    Moore: neighbourhood("moore", [N, NE, E, SE, S, SW, W, NW], {
      ...SQUARE,
      rotate8: turns(8),
      rotate8reflect: turns(8, true),
    }),
    vonNeumann: neighbourhood("vonNeumann", [N, E, S, W], SQUARE),
    hexagonal: neighbourhood("hexagonal", [N, E, SE, S, W, NW], {
      rotate2: turns(2),
      rotate3: turns(3),
      rotate6: turns(6),
      rotate6reflect: turns(6, true),
    }),
    oneDimensional: neighbourhood("moore", [W, E], { reflect: turns(2) }),
  }),
);

/** The order in which `@TREE` asks for the cells of a block, by its number of neighbours. */
export const TREE_PLACES: Readonly<Record<number, readonly number[]>> = {
  4: [N, W, E, S, CELL],
  8: [NW, NE, SW, SE, N, W, E, S, CELL],
};

/**
 * Whether a rule table's `symmetries` include the smallest turn of its grid, or a flip. It reads the
 * text, because only workers compile. A `@TREE` states none.
 */
export function statesSymmetry({ text }: RuleTable, motion: "rotate" | "flip"): boolean {
  const section = /^[ \t]*@(?:TABLE|TREE)\b.*(?:\n(?![ \t]*@).*)*/m.exec(text)?.[0] ?? "";
  const setting = (name: string) =>
    new RegExp(`^[ \\t]*${name}[ \\t]*:\\s*(\\w+)`, "im").exec(section)?.[1] ?? "";
  if (motion === "flip") return /reflect|permute/.test(setting("symmetries"));
  return /rotate[468]|permute/.test(setting("symmetries")) &&
    setting("neighborhood") !== "oneDimensional";
}
