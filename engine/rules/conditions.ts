/** Rules that list the neighbours for birth and survival: B3/S23, B2-a/S12, 345/2/4, B2o/S2m34H. */
import { countBits } from "../cells/bits.ts";
import { keysOf } from "../keys.ts";
import { type BlockLaw, blockLaw, type MarkedLaw } from "./law.ts";
import { mistake, readStates } from "./mistake.ts";
import { CENTRE, type Neighbourhood, NEIGHBOURHOODS } from "./neighbourhood.ts";

interface Field {
  /** b for birth, s for survival, c for the number of states. */
  label: string;
  text: string;
  /** Where its text starts in the rule. */
  at: number;
}

const NO_FIELD: Field = { label: "", text: "", at: 0 };

export function readConditions(rule: string): BlockLaw {
  const suffix = /[hv]$/i.exec(rule)?.[0].toUpperCase() ?? "";
  const id = keysOf(NEIGHBOURHOODS).find((id) => NEIGHBOURHOODS[id].suffix === suffix)!;
  const around = NEIGHBOURHOODS[id];
  const { b, s, c } = fieldsOf(rule, rule.length - suffix.length);
  const [births, survivals] = [b, s].map((field = NO_FIELD) => waysIn(rule, field, around));
  const [birth, survival] = [births, survivals].map((ways) => spellWays(ways, around));
  const states = c ? readStates(rule, c.text, c.at) : 2;
  const name = c ? `${survival}/${birth}/${states}` : `B${birth}/S${survival}`;
  return blockLaw(name + suffix, id, states, (block) => {
    const way = countBits(block & around.mask) + around.letterOf[block];
    return +(block & CENTRE ? survivals : births).has(way);
  });
}

/**
 * Splits at slashes and labels. Unlabelled fields are survival, birth and states, in that order.
 */
function fieldsOf(rule: string, end: number): Record<string, Field | undefined> {
  // A c is a label only after a slash, since elsewhere it is one of Hensel's letters.
  const matches = `/${rule.slice(0, end).toLowerCase()}`.matchAll(
    /(?:[/_]([bscg]?)|([bsg]))([^/_bsg]*)/g,
  );
  const found = Array.from(matches, ({ 0: whole, 1: first, 2: second, 3: text, index }): Field => ({
    label: (first ?? second).replace("g", "c"),
    text,
    at: index - 1 + whole.length - text.length,
  }));
  const fields: Record<string, Field | undefined> = {};
  for (const field of found.toSorted((a, b) => +!a.label - +!b.label)) {
    const label = field.label || [..."sbc"].find((label) => !fields[label]);
    if (!label || fields[label]) {
      throw mistake(rule, field.at - 1, "a rule has no more parts like this");
    }
    fields[label] = field;
  }
  return fields;
}

/** The ways for neighbours to lie that a field allows: "2a", or just "0" if there is no letter. */
function waysIn(
  rule: string,
  { text, at: start }: Field,
  { name, size, letters }: Neighbourhood,
): Set<string> {
  const ways = new Set<string>();
  for (const { 1: count, 2: minus, 3: given, index } of text.matchAll(/(.)(-?)(\D*)/gsu)) {
    const at = start + index;
    const all = letters[+count];
    if (all === undefined) {
      throw mistake(rule, at, `a count of neighbours from 0 to ${size} should stand here`);
    }
    const stray = [...given].findIndex((letter) => !all.includes(letter));
    if (stray >= 0) {
      const allowed = all ? `only the letters ${all}` : "no letter";
      const cause = `in a ${name} rule, ${allowed} can follow ${count}`;
      throw mistake(rule, at + 1 + minus.length + stray, cause);
    }
    const chosen = [...all].filter((letter) => !given || given.includes(letter) !== Boolean(minus));
    for (const letter of all ? chosen : [""]) ways.add(count + letter);
  }
  return ways;
}

/** Spells ways as Golly does, which is `2-a` where that is shorter than listing the others. */
function spellWays(ways: Set<string>, { letters }: Neighbourhood): string {
  return letters.map((all, count) => {
    const given = [...all].filter((letter) => ways.has(count + letter)).join("");
    const missing = [...all].filter((letter) => !given.includes(letter)).join("");
    if (!given && !ways.has(`${count}`)) return "";
    return count + (!missing ? "" : missing.length + 1 < given.length ? `-${missing}` : given);
  }).join("");
}

/** The counts of neighbours that allow birth and survival, and whether only counts matter. */
export function countsOf(
  { lookup, neighbourhood }: BlockLaw | MarkedLaw,
): { birth: number[]; survival: number[]; isTotalistic: boolean } {
  const countOf = (block: number) => countBits(block & NEIGHBOURHOODS[neighbourhood].mask);
  const counts = [new Set<number>(), new Set<number>()];
  const countsAt = (block: number) => counts[block & CENTRE ? 1 : 0];
  lookup.forEach((next, block) => next && countsAt(block).add(countOf(block)));
  const isTotalistic = lookup.every((next, block) => next === +countsAt(block).has(countOf(block)));
  return { birth: [...counts[0]], survival: [...counts[1]], isTotalistic };
}
