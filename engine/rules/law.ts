/**
 * A law says how a cell changes, wherever it lies. Laws are plain data, so that they can be sent to
 * a worker. Code outside rules/ and steppers/ asks the questions below, and not for a law's kind.
 */
import { BLOCKS, type NeighbourhoodId } from "./neighbourhood.ts";

export type Law = BlockLaw | MarkedLaw | RuleTableLaw | RangeLaw;

interface AnyLaw {
  /** As Golly spells it. Only rule tables can have one name and differ. */
  readonly name: string;
  readonly neighbourhood: NeighbourhoodId;
  /** How many states a cell can have, counting 0, which is empty space. */
  readonly states: number;
  /** The distance of a cell's furthest neighbour, and so the speed of light. */
  readonly reach: number;
}

/**
 * Life and its relatives. With more than two states it is a Generations rule: a cell that does not
 * survive goes through the higher states before it is dead.
 */
export interface BlockLaw extends AnyLaw {
  readonly kind: "blocks";
  /** For each of the 512 blocks of nine live or dead cells, 1 if the middle cell is live next. */
  readonly lookup: Uint8Array;
}

/** A two-state law with the further states of History or Super. See marks.ts. */
export interface MarkedLaw extends AnyLaw {
  readonly kind: "marks";
  /** The lookup of the two-state law. */
  readonly lookup: Uint8Array;
  readonly marks: Marks;
}

export interface RuleTableLaw extends AnyLaw {
  readonly kind: "ruleTable";
  readonly ruleTable: RuleTable;
}

/** Larger than Life: a cell goes by its count of live cells, over a neighbourhood of any `reach`. */
export interface RangeLaw extends AnyLaw {
  readonly kind: "range";
  /** A letter of ranges/neighbourhoods.ts, or the weights of a square in reading order. */
  readonly shape: string | readonly number[];
  /** How much a cell counts in each state. Further states do not count. */
  readonly stateWeights: readonly number[];
  /** A count includes the cell itself. */
  readonly births: Counts;
  readonly survivals: Counts;
}

/** Ranges of counts, each from its first to its last. */
export type Counts = readonly (readonly [first: number, last: number])[];

export type Marks = "History" | "Super";

/** A `.rule` file. It is compiled only by a thread that runs it. */
export interface RuleTable {
  readonly name: string;
  readonly text: string;
  readonly states: number;
  readonly neighbourhood: NeighbourhoodId;
  /** For each state, as `#rrggbb`, or empty if the file gives none. */
  readonly colours: readonly string[];
  /** For each state, its name, or empty if the file gives none. */
  readonly names: readonly string[];
}

/** The next state of a cell, from the nine of its block in reading order. */
export type Transition = (block: Uint8Array) => number;

export const MAX_STATES = 256;

interface Traits {
  readonly isLive: (state: number) => boolean;
  /** Whether the states above 1 are stages of dying. If not, each has a meaning of its own. */
  readonly fades: boolean;
}

const KINDS: Record<Law["kind"], Traits> = {
  blocks: { isLive: (state) => state === 1, fades: true },
  marks: { isLive: (state) => state % 2 === 1, fades: false },
  range: { isLive: (state) => state === 1, fades: true },
  ruleTable: { isLive: (state) => state > 0, fades: false },
};

export function isLive(law: Law, state: number): boolean {
  return KINDS[law.kind].isLive(state);
}

export function hasDyingStates(law: Law): boolean {
  return KINDS[law.kind].fades && law.states > 2;
}

/** Whether each state has a colour of its own, and the player can pick it to draw with. */
export function hasPalette(law: Law): boolean {
  return !KINDS[law.kind].fades;
}

export function hasMarks(law: Law): law is MarkedLaw {
  return law.kind === "marks";
}

/** Whether births and deaths follow from which of a block's nine cells are live. */
export function hasLookup(law: Law): law is BlockLaw | MarkedLaw {
  return law.kind === "blocks" || law.kind === "marks";
}

/** The law's `.rule` file, if it has one. It must be stored and exported along with the name. */
export function ruleTableOf(law: Law): RuleTable | undefined {
  return law.kind === "ruleTable" ? law.ruleTable : undefined;
}

/** The most `stateDigits` that a universe can have under this law. */
export function stateDigitsOf({ states }: Law): number {
  return 32 - Math.clz32(states - 2);
}

/** Whether a cell is born with no live neighbours. */
export function hasB0(law: Law): boolean {
  return hasLookup(law) && law.lookup[0] === 1;
}

/** Whether empty space flashes, so that even and odd generations run differently. */
export function alternates(law: Law): boolean {
  return hasLookup(law) && law.lookup[0] === 1 && law.lookup[BLOCKS - 1] === 0;
}

/** `livesNext` is given each block of nine cells, and answers 1 or 0 for its middle cell. */
export function blockLaw(
  name: string,
  neighbourhood: NeighbourhoodId,
  states: number,
  livesNext: (block: number) => number,
): BlockLaw {
  const lookup = Uint8Array.from({ length: BLOCKS }, (_, block) => livesNext(block));
  return { kind: "blocks", name, neighbourhood, states, reach: 1, lookup };
}

/**
 * The laws that are run on even and on odd generations. Under B0, all of space would come alive.
 * So, as in Golly, cells are shown inverted while the background is live: always if a live
 * background stays live, and otherwise on odd generations.
 */
export function lawsToRun<T extends BlockLaw | MarkedLaw>(law: T): [even: T, odd: T] {
  if (!hasB0(law)) return [law, law];
  const variant = (when: string, lookup: Uint8Array) => ({ ...law, name: law.name + when, lookup });
  const inverted = (lookup: Uint8Array) => lookup.map((next) => 1 - next);
  const fromInverted = law.lookup.toReversed();
  if (alternates(law)) {
    return [variant(" even", inverted(law.lookup)), variant(" odd", fromInverted)];
  }
  const always = variant(" inverted", inverted(fromInverted));
  return [always, always];
}
