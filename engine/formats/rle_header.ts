/**
 * The line `x = 3, y = 3, rule = B3/S23`. Lines get joined and broken, so where it ends is not
 * always plain: `y = 32bo$` may be `y = 3` before `2bo$`. Each possible end is offered. What a
 * rule looks like is left wholly to `parseRule`.
 */
import type { Point } from "../cells/geometry.ts";
import { Refusal } from "../refusal.ts";
import type { RuleTable } from "../rules/law.ts";
import { parseRule, spellRule, tryRule } from "../rules/rule.ts";
import { onLine } from "./lines.ts";

export interface Header {
  readonly size: Point;
  readonly rule: string | null;
  /** Where the cells start. */
  readonly end: number;
  /** What separates the header from the cells. */
  readonly endsAt: "line" | "space" | "nothing";
}

const LONGEST = 400;
/** Only Larger than Life has longer rules, where it spells out a neighbourhood. */
const SPELT_WEIGHTS = /^.{0,400}?,N[W@][\dA-F]+/i;
const START = String
  .raw`[xy]\s{0,20}=\s{0,20}-?\d[\d\s]{0,30}[,;]?\s{0,20}[xy]\s{0,20}=\s{0,20}-?\d`;
const ON_ITS_LINE = new RegExp(String.raw`^([ \t]*)${START}`, "im");
/** Words may mention an x and a y, so after them a header must go on as only a header would. */
const AFTER_WORDS = new RegExp(
  String.raw`^(?![ \t]*!)(.*?)${START}[\d \t]{0,30}(?:$|[,;]?\s?r\w{0,4} ?[=:]|[\dbo.]{0,99}[$!])`,
  "im",
);
/** The header without its spaces. */
const WHOLE =
  /^([xy])=(-?\d+)[,;]?(?!\1)[xy]=(-?\d+)(?:,[a-z]+=-?\d+(?=,))*(?:[,;]?r(?:ules?)?[=:](.+?))?(?:,[a-z]+=-?\d+)*[,;]?$/i;
const UP_TO_RULE = /^[-xyhv=,;\d\s]+r\s*(?:u\s*l\s*e\s*s?\s*)?[=:]\s*/i;
/** `Snowflakes 2` is another rule than `Snowflakes`, and its 2 is no count. */
const NUMBERED_NAME = /^[a-z]{3}[a-z ]* \d+(?= *\n)/i;
const RUNS = /^(?:[\dbo.A-X]*[$!]|[\dbo]{12})/i;

/** Where the header starts, or -1. */
export function findHeader(text: string): number {
  const match = ON_ITS_LINE.exec(text) ?? AFTER_WORDS.exec(text);
  return match ? match.index + match[1].length : -1;
}

/** The ways to read the header that starts here, shortest first. There is at least one. */
export function readHeader(
  text: string,
  start: number,
  ruleTables: readonly RuleTable[],
): Header[] {
  const spelt = SPELT_WEIGHTS.exec(text.slice(start, start + 6 * LONGEST))?.[0].length ?? 0;
  const excerpt = text.slice(start, start + spelt + LONGEST);
  const ruleAt = UP_TO_RULE.exec(excerpt)?.[0].length ?? 0;
  const [name] = ruleAt && NUMBERED_NAME.exec(excerpt.slice(ruleAt)) || [];
  if (name) onLine(text, start, () => parseRule(name, ruleTables));
  const headersEndingAt = (lastLetter: RegExp) => {
    const lengths = excerpt.matchAll(lastLetter).map(({ index }) => index + 1);
    return headersOf(text, start, lengths.filter((length) => length > ruleAt), ruleAt, ruleTables);
  };
  // Trying a rule is slow, so the many ends within a word are tried only if no word's end will do.
  const apart = headersEndingAt(/[^\s:](?=[\s#]|$)/g).filter(({ endsAt }) => endsAt !== "nothing");
  const headers = apart.length > 0 ? apart : headersEndingAt(/[^\s:]/g);
  if (headers.length === 0) onLine(text, start, () => refuseHeader(excerpt, ruleAt, ruleTables));
  return headers;
}

/** The headers from `start` that have these lengths, if their rule starts after `ruleAt`. */
function headersOf(
  text: string,
  start: number,
  lengths: Iterable<number>,
  ruleAt: number,
  ruleTables: readonly RuleTable[],
): Header[] {
  const headers: Header[] = [];
  let shorter: string | null = null;
  for (const length of lengths) {
    const words = text.slice(start, start + length);
    // A rule may be broken over lines, but does not go on through a row of cells.
    if (/\n.*[$!]/.test(words)) break;
    const fields = WHOLE.exec(words.replace(/\s/g, ""));
    if (!fields) continue;
    const [, first, a, b, rule = null] = fields;
    const parsed = rule && tryRule(rule, ruleTables);
    if (rule && !parsed) continue;
    const meaning = parsed && spellRule(parsed);
    // In `S232bo$` the second 2 adds nothing to the rule, and so belongs to the cells.
    const isIdle = rule !== null && meaning === shorter && /\d/.test(words[length - 1]);
    shorter = meaning;
    const end = start + length;
    const endsAt = endingOf(text.slice(end, end + LONGEST));
    // A rule may be broken by a space or be joined to the cells, but `:T 3o!` would be both.
    if (endsAt === "nothing" && (isIdle || ruleAt && /\s/.test(words.slice(ruleAt)))) {
      continue;
    }
    const size: Point = /x/i.test(first) ? [Number(a), Number(b)] : [Number(b), Number(a)];
    if (endsAt) headers.push({ size, rule, end, endsAt });
  }
  return headers;
}

/** How a header ends before this text, or null if it cannot. */
function endingOf(rest: string): Header["endsAt"] | null {
  if (/^\s*[,;:/]/.test(rest)) return null;
  if (/^[ \t]*(?:\n|$)/.test(rest)) return "line";
  if (/^[\s#]/.test(rest)) return "space";
  return RUNS.test(rest) ? "nothing" : null;
}

function refuseHeader(excerpt: string, ruleAt: number, ruleTables: readonly RuleTable[]): never {
  const [rule] = excerpt.slice(ruleAt).replace(/[ \t]*([/:,])\s*/g, "$1").split(/,?\s/);
  // A rule that cannot be read has a more helpful refusal of its own.
  if (ruleAt) parseRule(rule, ruleTables);
  throw new Refusal("The header should look like x = 3, y = 3, rule = B3/S23.");
}
