/** What identifying a world can find, and how it is put to the player. */
import { counted, digits } from "../numbers.ts";
import type { Cycle } from "./cycle.ts";
import type { Species } from "./dissect.ts";
import { type Measures, spellSpeed } from "./measures.ts";
import { moves } from "./phases.ts";
import type { Growth } from "./repetition.ts";
import { describeGrowth } from "./settling.ts";

export type Category = "still life" | "oscillator" | "spaceship";

export function categoryOf(cycle: Cycle): Category {
  return moves(cycle) ? "spaceship" : cycle.period > 1 ? "oscillator" : "still life";
}

interface Onset {
  /** The first generation at which the world is of its kind, unless time ran out in the search. */
  readonly generation: number;
  readonly mayBeEarlier: boolean;
}

/** `measures` is null if time ran out. */
export type Identity =
  | Onset & { readonly kind: "nothing" }
  | Onset & {
    readonly kind: Category;
    /** Null unless the cells are one object that a census would find, or have a name together. */
    readonly species: Species | null;
    readonly cycle: Cycle;
    readonly measures: Measures | null;
  }
  | {
    readonly kind: "gun";
    readonly period: number;
    /** How each spaceship of one period moves. */
    readonly output: readonly Cycle[];
    readonly measures: Measures | null;
  }
  | { readonly kind: "unknown"; readonly generations: number; readonly growth: Growth | null };

/** `now` is the generation of the world that was identified. */
export function describeIdentity(identity: Identity, now: number): string {
  if (identity.kind === "unknown") {
    const { generations, growth } = identity;
    return `No period found within ${counted(generations, "generation")}` +
      (growth ? `; it grows ${describeGrowth(growth)}` : "");
  }
  if (identity.kind === "gun") {
    const { period, output } = identity;
    const speeds = new Set(output.map(spellSpeed));
    return `Gun of period ${digits(period)}, firing ${counted(output.length, "spaceship")} at ` +
      [...speeds].join(" and ");
  }
  const isNow = identity.generation === now;
  const when = `generation ${digits(identity.generation)}`;
  const orEarlier = identity.mayBeEarlier ? " or earlier" : "";
  if (identity.kind === "nothing") {
    return isNow ? "No live cells" : `Dies out at ${when}${orEarlier}`;
  }
  const { cycle } = identity;
  const period = `of period ${digits(cycle.period)}`;
  const what = {
    "still life": "Still life",
    "oscillator": `Oscillator ${period}`,
    "spaceship": `Spaceship ${period}, ${spellSpeed(cycle)}`,
  }[identity.kind];
  return isNow ? what : `${what}, from ${when}${orEarlier || " on"}`;
}
