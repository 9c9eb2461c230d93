/** All that differs between HashLife for two states and HashLife for many: its leaves. */
import type { Universe } from "../../cells/universe.ts";
import type { Law } from "../../rules/law.ts";
import { manyStateLeaves } from "./many_states/leaves.ts";
import type { Nodes } from "./nodes.ts";
import { twoStateLeaves } from "./two_states/leaves.ts";

/**
 * Each of the first `count` entries of CHILDREN is four leaves that make a square. These write the
 * leaf in the middle of each square to CELLS.
 */
export interface BaseCase {
  /** The middle as it is. */
  middle(count: number): void;
  /**
   * The middle after 2^step generations, or half a leaf's width if that is less. `parity` is 1 if
   * they start at an odd generation of a rule that alternates.
   */
  step(count: number, step: number, parity: number): void;
}

export interface Leaves {
  /** A node of level n is 2^n cells wide. */
  readonly level: number;
  /** It calls `hurry` after slow work, so that the clock is looked at sooner. */
  baseCase(memory: WebAssembly.Memory, tag: number, hurry: () => void): BaseCase;
  /** How many cells of a leaf's word are not in state 0. */
  cellsIn(word: number): number;
  /** Copies the cells into the nodes, and gives their root. */
  fromUniverse(nodes: Nodes, universe: Universe): number;
  toUniverse(nodes: Nodes, root: number, level: number): Universe;
}

export function leavesOf(law: Law): Leaves {
  return law.kind === "blocks" && law.states === 2 ? twoStateLeaves(law) : manyStateLeaves(law);
}
