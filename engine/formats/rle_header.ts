/**
 * Finds the line `x = 3, y = 3, rule = B3/S23`. Lines get joined and broken, so where it ends is
 * not always plain: `y = 32bo$` may be `y = 3` before `2bo$`. Each possible end is offered.
 */
import type { Point } from "../cells/geometry.ts";
import { Refusal } from "../refusal.ts";
import { parseRule } from "../rules/rule.ts";
import { endOfLine, isComment, onLine } from "./source.ts";

export interface Header {
  readonly size: Point;
  readonly rule: string | null;
  /** Where the cells start. */
  readonly end: number;
}

const START = /x\s{0,99}=\s{0,99}-?\d[\d\s]{0,99}[,;]?\s{0,99}y\s{0,99}=\s{0,99}-?\d/gi;
/** The header without its spaces. */
const WHOLE = /^x=(-?\d+)[,;]?y=(-?\d+)(?:[,;]?rule[=:](.+?))?(?:,[a-z]+=-?\d+)*[,;]?$/i;
const UP_TO_RULE = /^[^r]*?y\s*=[-\d\s]+[,;]?\s*r\s*u\s*l\s*e\s*[=:]\s*/i;
const RUNS = /^([\dbo.A-F]*[$!]|[\dbo]{12})/i;
const LONGEST = 400;

/** Where the header starts, or -1. Comments that only mention an x and a y are passed over. */
export function findHeader(text: string): number {
  let joined = -1, line = "", lineEnd = -1;
  for (const { index } of text.matchAll(START)) {
    if (index > lineEnd) {
      lineEnd = endOfLine(text, index);
      line = text.slice(text.lastIndexOf("\n", index) + 1, lineEnd);
    }
    const rest = text.slice(index, Math.min(lineEnd, index + LONGEST));
    const looksWhole = WHOLE.test(rest.replace(/\s/g, "")) || /[bo.A-F\d][$!]|\d[bo]/i.test(rest);
    if (!isComment(line) && (looksWhole || /^\s*x/i.test(line) || !/[a-z]{5}/i.test(rest))) {
      return index;
    }
    if (looksWhole && joined < 0 && /^\s*#/.test(line)) joined = index;
  }
  return joined;
}

/** The ways to read the header that starts here. `plain` is the one that ends with its line. */
export function readHeader(text: string, start: number): { all: Header[]; plain?: Header } {
  const excerpt = text.slice(start, start + LONGEST);
  const ruleAt = UP_TO_RULE.exec(excerpt)?.[0].length ?? 0;
  const atSpace: Header[] = [], inWord: Header[] = [];
  for (let length = ruleAt + 1; length <= excerpt.length; length++) {
    if (/[\s:]/.test(excerpt[length - 1])) continue;
    const [, width, height, rule = null] =
      WHOLE.exec(excerpt.slice(0, length).replace(/\s/g, "")) ??
        [];
    if (!width || rule !== null && !isRule(rule)) continue;
    const header: Header = { size: [Number(width), Number(height)], rule, end: start + length };
    const rest = text.slice(header.end, header.end + LONGEST);
    if (/^\s*[,;:/]/.test(rest)) continue;
    // No rule names a count twice, so in `S232bo$` the second 2 belongs to the cells.
    if (/^(\s|#|$)/.test(rest)) atSpace.push(header);
    else if (RUNS.test(rest) && !/(\d)\d*\1/.test(rule?.split(":")[0] ?? "")) inWord.push(header);
  }
  const all = atSpace.length ? atSpace : inWord;
  if (all.length === 0) onLine(text, start, () => refuseHeader(excerpt, ruleAt));
  return {
    all,
    plain: all.find(({ end }) => /^[ \t]*(\n|$)/.test(text.slice(end, end + LONGEST))),
  };
}

function isRule(text: string): boolean {
  try {
    return Boolean(parseRule(text));
  } catch {
    return false;
  }
}

function refuseHeader(excerpt: string, ruleAt: number): never {
  if (ruleAt) parseRule(excerpt.slice(ruleAt).replace(/[ \t]*([/:,])\s*/g, "$1").split(/,?\s/)[0]);
  throw new Refusal("The header should look like x = 3, y = 3, rule = B3/S23.");
}
