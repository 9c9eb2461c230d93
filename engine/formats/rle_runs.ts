/** The cells of RLE, as in `bo$2bo$3o!`: b is dead, o is live, $ ends a row and ! ends all. */
import { quote, type Refusal } from "../refusal.ts";
import { hasMarks, type Law } from "../rules/law.ts";
import { endOfLine, onLine, refusalAt } from "./lines.ts";
import type { Metadata } from "./metadata.ts";

/** A line that matches this is taken for runs, perhaps damaged ones, rather than for words. */
export const SIGNS_OF_RUNS = /[boA.]\s*\d*\$|\$\d*[bo](?![a-z]{2})|(?:\d[bo]{1,2}\d{0,8}){3}|\do!/i;
/** A line that does not start with a run, and has letters that RLE lacks or is an underline. */
const PROSE = /\n(?![ \t]*(?:[#$]|\d+[bo]))(?:(?:[^g-np-wz\n!#]*[g-np-wz]){2}|[ \t]*[-=_*]{2})/i;

const NO_STATE = -1;
const codesOf = (symbols: string) => [...symbols].map((symbol) => symbol.charCodeAt(0));
const [ZERO, NINE, END_OF_ROW, END, HASH, B, A, DOT] = codesOf("09$!#BA.");
const [SPACE, NEWLINE, TAB] = codesOf(" \n\t");

/** Maps character codes to states. The first argument lists the letters for state 0, and so on. */
function statesOf(...letters: string[]): Int8Array {
  const states = new Int8Array(128).fill(NO_STATE);
  letters.forEach((all, state) => codesOf(all).forEach((code) => states[code] = state));
  return states;
}

const TWO_STATES = statesOf("b.B", "oOxXyYzZAa");
const HISTORY_STATES = statesOf("b.", "oOxyAa", "B", "Cc", "Dd", "Ee", "Ff");
/** Each of the letters p to y before one of these adds 24 more. */
const MANY_STATES = statesOf("b.", "oA", ..."BCDEFGHIJKLMNOPQRSTUVWX");
const [P, Y] = codesOf("py");

/** Takes each run of cells that are not in state 0. */
export type Visitor = (x: number, y: number, length: number, state: number) => void;

/** Reads the runs from `start`, and says where they end: at their `!`, if they have one. */
export function readRuns(text: string, start: number, metadata: Metadata, visit: Visitor): number {
  const { rule } = metadata;
  const states = lettersOf(rule);
  // Many states use most letters, so runs would look like prose. Trust the ! instead.
  const end = states === MANY_STATES && text.includes("!", start)
    ? text.length
    : endOfRuns(text, start);
  let x = 0;
  let y = 0;
  let count = -1;
  let base = 0;
  let sawState = false;
  let sawB = false;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) count = Math.max(count, 0) * 10 + code - ZERO;
    else if (code === END) return at;
    else if (code === HASH) {
      at = readComment(text, at, metadata);
      if (metadata.rule.states !== rule.states) {
        throw refusalAt(text, at, "a rule with other states has to stand above the cells.");
      }
    } else if (states === MANY_STATES && code >= P && code <= Y && !base) {
      base = 24 * (code - P + 1);
    } else if (code !== SPACE && code !== NEWLINE && code !== TAB) {
      if (count === 0) throw refusalAt(text, at, "a run cannot have the count 0.");
      const length = Math.abs(count);
      count = -1;
      if (base && (code < A || code >= A + 24)) throw refuseSymbol(text, at, text[at]);
      if (code === END_OF_ROW) {
        x = 0;
        y += length;
        continue;
      }
      const state = base + (code < states.length ? states[code] : NO_STATE);
      base = 0;
      if (state === NO_STATE) throw refuseSymbol(text, at, text[at]);
      if (state >= rule.states) {
        throw refusalAt(text, at, `the rule ${rule.name} has no state ${state}.`);
      }
      sawState ||= code === A || code === DOT;
      sawB ||= code === B;
      // In a file with o, a B is a capital b. In one with A or dots, it is a state that is too
      // high.
      if (sawState && sawB && states === TWO_STATES) throw refuseSymbol(text, at, "B");
      if (state > 0) visit(x, y, length, state);
      x += length;
    }
  }
  const lastAt = text.slice(0, end).trimEnd().length;
  if (count >= 0) throw refusalAt(text, lastAt, "the text ends in the middle of a run.");
  if (x === 0 && y === 0) throw refusalAt(text, start, "no cells follow the header.");
  return end;
}

function lettersOf(law: Law): Int8Array {
  if (hasMarks(law) && law.marks === "History") return HISTORY_STATES;
  return law.states > 2 ? MANY_STATES : TWO_STATES;
}

/** Runs that lack their `!` end where closing words begin. */
function endOfRuns(text: string, start: number): number {
  const words = text.slice(start).search(PROSE);
  return words < 0 || SIGNS_OF_RUNS.test(text.slice(start + words)) ? text.length : start + words;
}

/** Says where the comment ends. */
function readComment(text: string, at: number, metadata: Metadata): number {
  const end = endOfLine(text, at);
  const comment = text.slice(at, end);
  if (SIGNS_OF_RUNS.test(comment) && !/\n[ \t]*$/.test(text.slice(Math.max(0, at - 99), at))) {
    throw refusalAt(text, at, "a comment runs into the cells. Give it a line of its own.");
  }
  onLine(text, at, () => metadata.readLine(comment));
  return end;
}

function refuseSymbol(text: string, at: number, symbol: string): Refusal {
  const cause = /[B-NP-W]/.test(symbol)
    ? "is a state of a multi-state pattern, but its rule has no such state."
    : "has no meaning in RLE, which uses b, o, $, ! and counts.";
  return refusalAt(text, at, `${quote(symbol)} ${cause}`);
}
