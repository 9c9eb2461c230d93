/** A `.rule` file is a list of sections, each under a line such as `@TABLE`. */
import { quote, Refusal } from "../../refusal.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import type { RuleTable, Transition } from "../law.ts";

export interface Line {
  /** Without its comment, and trimmed. It is never empty. */
  readonly text: string;
  /** Counted from 1, in the file that it came in. */
  readonly number: number;
}

export interface Section {
  /** Such as `TABLE`. */
  readonly kind: string;
  readonly heading: Line;
  readonly lines: Line[];
}

export type Compiled = Pick<RuleTable, "states" | "neighbourhood"> & { transition: Transition };

export function sectionsOf(text: string, firstLine = 1): Section[] {
  const sections: Section[] = [];
  for (const [i, whole] of text.split("\n").entries()) {
    checkTimeLimit();
    const line = { text: whole.split("#", 1)[0].trim(), number: firstLine + i };
    const kind = /^@([A-Z]+)\b/.exec(line.text)?.[1];
    if (kind) sections.push({ kind, heading: line, lines: [] });
    else if (line.text) sections.at(-1)?.lines.push(line);
  }
  return sections;
}

export function refusalOf({ number }: Line, cause: string): Refusal {
  return new Refusal(`Line ${Math.max(number, 1)}: ${cause}.`);
}

/**
 * A whole number from `least` to `most`. Like Golly, this passes over text that follows the digits,
 * as in `2]`. `what` starts the sentence of a refusal.
 */
export function numberOn(
  line: Line,
  what: string,
  text: string,
  least: number,
  most: number,
): number {
  const number = parseInt(text, 10);
  if (number >= least && number <= most) return number;
  throw refusalOf(line, `${what} is ${quote(text)}, but must be from ${least} to ${most}`);
}
