/** Refusals of a rule's spelling. */
import { quote, Refusal } from "../refusal.ts";
import { MAX_STATES } from "./law.ts";

/** A refusal that points at one character of a rule. */
export function mistake(rule: string, at: number, cause: string): Refusal {
  const before = rule.slice(Math.max(0, at - 24), at);
  const [wrong = ""] = rule.slice(at);
  const where = wrong ? `at character ${at + 1}, ${quote(wrong)}` : "at its end";
  const shown = `${at > 24 ? "…" : ""}${before}▸${rule.slice(at, at + 14)}`;
  return new Refusal(`The rule “${shown}” goes wrong ${where}: ${cause}.`);
}

/** Reads a number of states. `at` is where `text` starts in the rule, for the refusal. */
export function readStates(rule: string, text: string, at: number): number {
  const states = Number(text);
  const stray = text.search(/\D/);
  if (stray < 0 && states >= 2 && states <= MAX_STATES) return states;
  throw mistake(rule, at + Math.max(0, stray), `the number of states is from 2 to ${MAX_STATES}`);
}
