/** Random cells. The same seed, size, density and symmetry always give the same soup. */
import { Builder } from "../cells/builder.ts";
import { type Box, boxAround, centreOf, heightOf, widthOf } from "../cells/geometry.ts";
import { mix } from "../cells/interner.ts";
import type { Universe } from "../cells/universe.ts";
import { readPattern } from "../formats/read.ts";
import { MAX_SOUP_SIDE } from "../limits.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import type { NamedRule } from "../rules/named.ts";
import { parseRule } from "../rules/rule.ts";
import { NAMELESS, type World } from "../rules/world.ts";

/** Numbers a cell by its distances from the four sides. Symmetric cells get the same number. */
type Fold = (left: number, top: number, right: number, bottom: number) => number;

const at = (x: number, y: number) => y * MAX_SOUP_SIDE + x;
const { min } = Math;
const turned: Fold = (l, t, r, b) => min(at(l, t), at(b, l), at(r, b), at(t, r));

/** Keyed by Catagolue's names for the symmetry groups. */
export const SYMMETRIES = {
  C1: { name: "None", fold: at },
  C2: { name: "Half turn", fold: (l, t, r, b) => min(at(l, t), at(r, b)) },
  C4: { name: "Quarter turn", fold: turned, isSquare: true },
  D2: { name: "One mirror", fold: (l, t, r) => at(min(l, r), t) },
  D4: { name: "Two mirrors", fold: (l, t, r, b) => at(min(l, r), min(t, b)) },
  D8: {
    name: "Four mirrors",
    fold: (l, t, r, b) => min(turned(l, t, r, b), turned(r, t, l, b)),
    isSquare: true,
  },
} satisfies Record<string, { name: string; fold: Fold; isSquare?: true }>;

export interface Recipe {
  /** In per cent. */
  readonly density: number;
  readonly symmetry: keyof typeof SYMMETRIES;
  readonly seed: number;
}

export const MAX_SEED = 2 ** 32 - 1;

export function usualRecipe(): Recipe {
  return { density: 37, symmetry: "C1", seed: Math.floor(Math.random() * 1e6) };
}

/** A symmetry that needs a square gets the largest in the middle of the room. */
function boxIn(room: Box, symmetry: Recipe["symmetry"]): Box {
  const side = min(widthOf(room), heightOf(room));
  return "isSquare" in SYMMETRIES[symmetry] ? boxAround(centreOf(room), side, side) : room;
}

export function soup(room: Box, { density, symmetry, seed }: Recipe): Universe {
  const builder = new Builder();
  const { fold }: { fold: Fold } = SYMMETRIES[symmetry];
  if (Math.max(widthOf(room), heightOf(room)) > MAX_SOUP_SIDE) {
    throw new TooLarge(`A soup can be at most ${digits(MAX_SOUP_SIDE)} cells wide and tall.`);
  }
  const box = boxIn(room, symmetry);
  const salt = mix(mix(1, seed), 1);
  const threshold = density / 100 * 2 ** 32;
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) {
      const cell = fold(x - box.left, y - box.top, box.right - x, box.bottom - y);
      if (mix(mix(mix(salt, cell), salt), 0) >>> 0 < threshold) builder.add(x, y);
    }
  }
  return builder.finish();
}

/** All that it takes to make the soup again. */
export function describeSoup(room: Box, recipe: Recipe): string {
  return `${describeSoups(room, recipe)}, seed ${recipe.seed}`;
}

/** What the soups of all seeds have in common. */
export function describeSoups(room: Box, { density, symmetry }: Recipe): string {
  const box = boxIn(room, symmetry);
  const size = `${digits(widthOf(box))} by ${digits(heightOf(box))}`;
  return `${size}, density ${density}%, symmetry ${symmetry}`;
}

/** A start that shows what a rule is like. */
export function showOff({ name, spelling, character, show }: NamedRule): World {
  const rule = parseRule(spelling);
  const about = { ...NAMELESS, name, comments: [character] };
  const universe = typeof show === "string"
    ? readPattern(`x = 0, y = 0, rule = ${spelling}\n${show}`).universe
    : soup(boxAround([0, 0], show.side, show.side), {
      ...usualRecipe(),
      density: 100 * show.density,
    });
  return { universe, rule, generation: 0, about };
}
