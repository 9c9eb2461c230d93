import { LRUCache } from "lru-cache";
import { keysOf } from "../keys.ts";
import { quote, Refusal } from "../refusal.ts";
import { ALIASES } from "./aliases.ts";
import { readConditions } from "./conditions.ts";
import { readMap, readWolfram } from "./encoded.ts";
import {
  alternates,
  hasB0,
  hasDyingStates,
  type Law,
  type Marks,
  type RuleTable,
  ruleTableOf,
} from "./law.ts";
import type { Walls } from "./live_world.ts";
import { MARKED_STATES, withMarks } from "./marks.ts";
import { NAMED_RULES } from "./named.ts";
import { RANGE_SIGN, readRangeLaw } from "./ranges/notation.ts";
import { lawOfRuleTable } from "./rule_table/rule_file.ts";
import { WIREWORLD } from "./rule_table/wireworld.ts";
import { isBounded, parseTopology, spellTopology, type Topology, UNBOUNDED } from "./topology.ts";

/** A law, and the shape of the plane that it runs on. */
export type Rule = Law & {
  readonly topology: Topology;
  /** Set only by `liveWorld`, for analysis. These walls are not among that world's cells. */
  readonly walls?: Walls;
};

const MAX_LENGTH = 2000;

const keyOf = (name: string) => name.toLowerCase().replace(/[-\s'’_]|&|and/g, "");

const ALIASED = new Map(Object.entries(ALIASES).map(([name, spelling]) => [keyOf(name), spelling]));
const NAMED = new Map(NAMED_RULES.map(({ name, spelling }) => [keyOf(name), spelling]));

const unsupported = (kind: string) => (name: string) => {
  const advice = "Use one such as B36/S23, or 345/2/4.";
  throw new Refusal(`The rule ${quote(name)} is ${kind}, which is not supported. ${advice}`);
};

function refuseUnknown(name: string): never {
  throw new Refusal(
    `The rule ${quote(name)} is not known. If it is a rule table, open its .rule file first. ` +
      "Otherwise use one such as B36/S23, or 345/2/4.",
  );
}

/** A rule's name is read by the first notation whose pattern it matches. */
const NOTATIONS: [RegExp, (name: string) => Law][] = [
  [/^map/i, readMap],
  [/^w\d+$/i, readWolfram],
  [/^life[hv]$/i, (name) => readConditions(`B3/S23${name.at(-1)}`)],
  [RANGE_SIGN, readRangeLaw],
  [/^[bs\d/]+l[evio]?$/i, unsupported("a triangular rule")],
  [/^md?\d+(?:[,;]\d+){15}$|^ms,d\d/i, unsupported("a Margolus rule")],
  [/^\d*pca[\d_,]/i, unsupported("a partitioned cellular automaton (PCA)")],
  [
    /^(?:jvn-?29|(?:nobili|hutton|jvn-|modjvn-)32)$/i,
    unsupported("of von Neumann's 29-state family"),
  ],
  [/investigator$/i, unsupported("an Investigator rule")],
  [/\/|^[bs]{1,2}[\d_]|^g?\d.*[bs_]|^bs[hv]?$/i, readConditions],
  [/^/, refuseUnknown],
];

/** Many worlds have the same law, and can share its lookup. */
const rules = new LRUCache<string, Rule>({ max: 200, memoMethod: readUnbounded });

export const LIFE: Rule = parseRule("Life");

/**
 * Reads a rule as players and Golly spell it, with its topology if it has one: B3/S23:T75,50.
 * The name of one of the `ruleTables` means that rule table, whatever else it may mean.
 */
export function parseRule(text: string, ruleTables: readonly RuleTable[] = []): Rule {
  if (text.length > MAX_LENGTH) throw new Refusal(`A rule has at most ${MAX_LENGTH} characters.`);
  const rule = text.replace(/\s/g, "");
  const [name] = rule.split(":");
  const topology = rule.length > name.length + 1 ? parseTopology(rule, name.length + 1) : UNBOUNDED;
  const ruleTable = [...ruleTables, WIREWORLD].find((one) =>
    one.name.toLowerCase() === name.toLowerCase()
  );
  if (ruleTable) return { ...lawOfRuleTable(ruleTable), topology };
  // A slice of a string would keep the whole file in the cache; a copy does not.
  return withTopology(rules.memo(structuredClone(name)), topology);
}

/** As in Golly, Larger than Life has few kinds of edge, and sides of at least twice its range. */
export function withTopology(law: Law, topology: Topology): Rule {
  if (law.kind !== "range" || !isBounded(topology)) return { ...law, topology };
  if (!/^:[PT][1-9]\d*,[1-9]\d*$/.test(spellTopology(topology))) {
    throw new Refusal(
      "Larger than Life runs only on the open plane, on a plain torus, or within four walls.",
    );
  }
  const [width, height] = [topology.width, topology.height].map((side) =>
    Math.max(side, 2 * law.reach)
  );
  return { ...law, topology: { ...topology, width, height } };
}

function readUnbounded(name: string): Rule {
  const plain = plainNameOf(name);
  const spelling = NAMED.get(keyOf(plain)) ?? ALIASED.get(keyOf(plain)) ?? plain;
  const read = NOTATIONS.find(([sign]) => sign.test(spelling))![1];
  const rule = { ...read(spelling), topology: UNBOUNDED };
  const marks = marksIn(name);
  if (marks && (rule.states > 2 || rule.kind !== "blocks")) refuseUnknown(name);
  if (marks && alternates(rule)) {
    throw new Refusal(`The rule ${quote(name)} makes empty space flash, so it cannot have marks.`);
  }
  if (hasB0(rule) && hasDyingStates(rule)) {
    throw new Refusal(`The rule ${quote(name)} has B0 and dying states, which do not go together.`);
  }
  return marks ? withMarks(rule, marks) : rule;
}

function marksIn(text: string): Marks | undefined {
  const name = nameIn(text).toLowerCase();
  return keysOf(MARKED_STATES).find((marks) => name.endsWith(marks.toLowerCase()));
}

/** Like `parseRule`, but gives null for a text that is not a rule. */
export function tryRule(text: string, ruleTables?: readonly RuleTable[]): Rule | null {
  try {
    return parseRule(text, ruleTables);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function isAlias(text: string): boolean {
  return ALIASED.has(keyOf(plainNameOf(text)));
}

function nameIn(text: string): string {
  return text.split(":")[0].replace(/\s/g, "");
}

function plainNameOf(text: string): string {
  const name = nameIn(text);
  return name.slice(0, name.length - (marksIn(text)?.length ?? 0));
}

/** The rule as Golly spells it. */
export function spellRule(rule: Rule): string {
  return rule.name + spellTopology(rule.topology);
}

/** Two different rule tables may have the same name, so their texts are compared too. */
export function isSameRule(a: Rule, b: Rule): boolean {
  return spellRule(a) === spellRule(b) && ruleTableOf(a)?.text === ruleTableOf(b)?.text;
}
