import { LRUCache } from "lru-cache";
import { quote, Refusal } from "../refusal.ts";
import { readConditions } from "./conditions.ts";
import type { Law } from "./law.ts";
import { NAMED_RULES } from "./named.ts";
import { readMap, readWolfram } from "./tables.ts";
import { parseTopology, spellTopology, type Topology, UNBOUNDED } from "./topology.ts";

export interface Rule extends Law {
  readonly topology: Topology;
}

const MAX_LENGTH = 300;
const HISTORY = /history$/i;

const keyOf = (name: string) => name.toLowerCase().replace(/[\s'’_]|&|and/g, "");

const SPELLINGS = new Map([
  ...NAMED_RULES.map(({ name, spelling }): [string, string] => [keyOf(name), spelling]),
  ["conway", "B3/S23"],
  ["conwayslife", "B3/S23"],
]);

const unsupported = (kind: string) => (name: string) => {
  throw new Refusal(`The rule ${quote(name)} is ${kind}. Use one such as B36/S23, or 345/2/4.`);
};

/** The first that fits a rule's name reads it. */
const KINDS: [RegExp, (name: string) => Law][] = [
  [/^map/i, readMap],
  [/^w\d+$/i, readWolfram],
  [
    /^r\d+,|^r\d+b\d|^\d+(,\d+){4}$/i,
    unsupported("a Larger than Life rule, which is not supported"),
  ],
  [/^[bs\d/]+l[evio]?$/i, unsupported("a triangular rule, which is not supported")],
  [/(super|investigator)$/i, unsupported("a rule table, which is not supported")],
  [/^[bsg]?[\d/_].*[bs/_]|^[bs][\d/_]|^\d*\/|^bs$|\d[bs]/i, readConditions],
  [/^/, unsupported("not known, or is a rule table, which is not supported")],
];

/** Many worlds have the same law, and can share its table. */
const laws = new LRUCache<string, Law>({ max: 200, memoMethod: readLaw });

export const LIFE: Rule = parseRule("Life");

/** Reads a rule as players and Golly spell it, with its topology if it has one: B3/S23:T75,50. */
export function parseRule(text: string): Rule {
  if (text.length > MAX_LENGTH) throw new Refusal(`A rule has at most ${MAX_LENGTH} characters.`);
  const rule = text.replace(/\s/g, ""), [name] = rule.split(":");
  const topology = rule.length > name.length + 1 ? parseTopology(rule, name.length + 1) : UNBOUNDED;
  return { ...laws.memo(name.replace(HISTORY, "")), topology };
}

function readLaw(name: string): Law {
  const spelling = SPELLINGS.get(keyOf(name)) ?? name;
  const law = KINDS.find(([sign]) => sign.test(spelling))![1](spelling);
  if (law.states === 2 || !law.table[0]) return law;
  throw new Refusal(
    `The rule ${quote(name)} has B0 and dying states. Golly runs no such rule either.`,
  );
}

/** A History rule is its two-state rule, with marks in further states. */
export function isHistory(text: string): boolean {
  return HISTORY.test(text.split(":")[0].trim());
}

/** The rule as Golly spells it. */
export function spellRule(rule: Rule): string {
  return rule.name + spellTopology(rule.topology);
}
