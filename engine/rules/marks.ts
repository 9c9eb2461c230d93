/**
 * History and Super give a two-state rule further states, which mark lanes, inputs and envelopes.
 * Odd states are live, and live or die as they would without marks. Only a wall changes that.
 */
import { highestBit } from "../cells/bits.ts";
import {
  alternates,
  type BlockLaw,
  hasMarks,
  type Law,
  lawsToRun,
  type MarkedLaw,
  type Marks,
  type Transition,
} from "./law.ts";
import { NEIGHBOURHOODS } from "./neighbourhood.ts";
import type { Rule } from "./rule.ts";

export const MARKED_STATES: Record<Marks, number> = { History: 7, Super: 26 };
/** Nothing is born on it, and nothing survives beside it. */
export const WALL = 6;
/** The states that say only that a place has been live. */
export const ENVELOPES = [2, 10, 12];

const LIFE_NAME = "B3/S23";

/** Golly has no marks for a rule that makes empty space flash. */
export function canHaveMarks(law: Law): law is BlockLaw {
  return law.kind === "blocks" && law.states === 2 && !alternates(law);
}

/** A rule that cannot have marks, or has some already, stays as it is. */
export function withMarks(rule: Rule, marks: Marks): Rule {
  if (!canHaveMarks(rule)) return rule;
  const name = (rule.name === LIFE_NAME ? "Life" : rule.name) + marks;
  return { ...rule, kind: "marks", name, marks, states: MARKED_STATES[marks] };
}

export function withoutMarks(rule: Rule): Rule {
  if (!hasMarks(rule)) return rule;
  const { marks, ...rest } = rule;
  const name = rule.name.slice(0, -marks.length);
  return { ...rest, kind: "blocks", name: name === "Life" ? LIFE_NAME : name, states: 2 };
}

/** History's seven states are the first of Super's, and behave alike. */
export function markedTransition(law: MarkedLaw): Transition {
  const [{ lookup }] = lawsToRun(law);
  const neighbours = NEIGHBOURHOODS[law.neighbourhood].mask;
  return (block) => {
    let live = 0;
    let around = 0;
    for (let i = 0, bit = 256; i < 9; i++, bit >>= 1) {
      if (block[i] % 2) live |= bit;
      if (neighbours & bit) around |= 1 << block[i];
    }
    return nextMarkedState(block[4], lookup[live] === 1, around);
  };
}

/**
 * `lives` says whether the cell would be live next without marks. `around` has a bit for each state
 * among its neighbours. Of History's states, only a wall matters there.
 */
export function nextMarkedState(state: number, lives: boolean, around: number): number {
  if (around & 1 << WALL && BESIDE_WALL[state] !== undefined) return BESIDE_WALL[state];
  if (state % 2) return lives ? state : DEATHS[state] ?? 0;
  return lives ? BIRTHS[state] ?? inherited(around) : signalled(state, around);
}

/** A set of states, as a bit for each. */
const setOf = (...states: number[]) => states.reduce((set, state) => set | 1 << state, 0);

/** The live states that leave no trail. */
const LABELS = setOf(13, 15, 17, 19, 21, 23, 25);
/** The live states that leave a trail of their own colour. */
const TRAILING = setOf(9, 11);
const LIVE = setOf(1, 3, 5, 7) | TRAILING | LABELS;

/** What a live state leaves when it dies. Any other leaves nothing. */
const DEATHS: Partial<Record<number, number>> = { 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 };
/** The state that a birth gives a cell with one of these marks. Elsewhere its parents decide. */
const BIRTHS: Partial<Record<number, number>> = { 4: 3, [WALL]: WALL, 8: 7 };

function isWipedByWall(state: number): boolean {
  return state === 7 || state === 8 || state >= 13;
}

/** A wall kills, and also wipes out some marks. */
const BESIDE_WALL = Array.from(
  { length: MARKED_STATES.Super },
  (_, state) => isWipedByWall(state) ? 0 : DEATHS[state],
);

/** The dead marks that vanish beside a wall. Nothing is born on them as they do. */
export const WIPED_MARKS: readonly number[] = [...BESIDE_WALL.keys()]
  .filter((state) => state % 2 === 0 && isWipedByWall(state));

/** Dead states that turn into the state `to` when a neighbour has one of the states `by`. */
const SIGNALS: Partial<Record<number, { by: number; to: number }>> = {
  16: { by: LIVE | setOf(14), to: 14 },
  18: { by: setOf(22), to: 22 },
  20: { by: setOf(18), to: 18 },
  22: { by: setOf(20), to: 20 },
  24: { by: LIVE | setOf(14, 18), to: 18 },
};

function signalled(state: number, around: number): number {
  if (state === 14) return 0;
  const signal = SIGNALS[state];
  return signal && around & signal.by ? signal.to : state;
}

/**
 * The state of a newborn cell. It inherits a label or a trailing state if all its parents have it.
 * Parents in state 3 do not count against a label, nor those in state 7 against a trailing state.
 */
function inherited(around: number): number {
  const parents = around & LIVE;
  const isOneOf = (set: number, choices: number) => (set & choices) !== 0 && (set & set - 1) === 0;
  const besides3 = parents & ~setOf(3);
  const besides7 = parents & ~setOf(7);
  if (isOneOf(besides3, LABELS)) return highestBit(besides3);
  if (isOneOf(besides7, TRAILING)) return highestBit(besides7);
  return parents !== 0 && (besides7 & ~LABELS) === 0 ? 13 : 1;
}
