/** A whole `.rule` file: its name, its table or tree, and the colours and names of its states. */
import { LRUCache } from "lru-cache";
import { MAX_RULE_TABLE } from "../../limits.ts";
import { Refusal, TooLarge } from "../../refusal.ts";
import { blend, spellColour } from "../../rgb.ts";
import type { Law, RuleTable, Transition } from "../law.ts";
import { type Compiled, refusalOf, type Section, sectionsOf } from "./sections.ts";
import { compileTable } from "./table.ts";
import { compileTree } from "./tree.ts";

const NAME = /^@RULE\s+([\w+@-][\w.+@&-]{0,199})$/;
const MAX_STATE_NAME = 60;
/** Icons are not drawn, and can be most of a file. */
const ICONS = /^@ICONS\b.*(?:\n(?!@).*)*\n?/m;

/** Compiled rule tables, by their text. A thread keeps few, since each may take megabytes. */
const compiled = new LRUCache<string, Transition>({ max: 4, ttl: 60_000, updateAgeOnGet: true });

export function lawOfRuleTable(ruleTable: RuleTable): Law {
  const { name, states, neighbourhood } = ruleTable;
  return { kind: "ruleTable", name, states, neighbourhood, reach: 1, ruleTable };
}

/** Refuses a file that cannot be run. `text` starts with `@RULE`, which is on `firstLine`. */
export function readRuleFile(text: string, firstLine = 1): RuleTable {
  if (text.length > MAX_RULE_TABLE.text) {
    throw new TooLarge(`A rule table can be at most ${MAX_RULE_TABLE.text / 2 ** 20} MiB of text.`);
  }
  const sections = sectionsOf(text, firstLine);
  const [{ heading }] = sections;
  const name = NAME.exec(heading.text)?.[1];
  if (!name) throw refusalOf(heading, "@RULE takes a name of up to 200 letters, digits, - and _");
  const { states, neighbourhood, transition } = compile(sections);
  if (transition(new Uint8Array(9)) !== 0) {
    throw new Refusal(`Under ${name}, all of empty space comes alive, which a board cannot hold.`);
  }
  const linesOf = (kind: string) =>
    sections.filter((one) => one.kind === kind).flatMap(({ lines }) =>
      lines.map(({ text }) => text)
    );
  // A slice of a string keeps the whole file in memory; a copy does not.
  return structuredClone({
    name,
    text: `${text.replace(ICONS, "").trimEnd().toWellFormed()}\n`,
    states,
    neighbourhood,
    colours: coloursOf(linesOf("COLORS"), states),
    names: namesOf(linesOf("NAMES"), states),
  });
}

export function transitionOfRuleTable({ text }: RuleTable): Transition {
  const transition = compiled.get(text) ?? compile(sectionsOf(text)).transition;
  compiled.set(text, transition);
  return transition;
}

/** If a file has both a @TABLE and a @TREE, the first one counts. */
function compile(sections: Section[]): Compiled {
  const section = sections.find(({ kind }) => kind === "TABLE" || kind === "TREE");
  if (section) return section.kind === "TABLE" ? compileTable(section) : compileTree(section);
  throw refusalOf(
    sections[0].heading,
    "this rule has no @TABLE or @TREE, so it says nothing of how cells change",
  );
}

/** Four numbers are a state and its colour. Six are a gradient from state 1 to the last. */
function coloursOf(lines: string[], states: number): string[] {
  const colours = Array<string>(states).fill("");
  for (const line of lines) {
    const numbers = /^[\d\s]*/.exec(line)?.[0].match(/\d{1,9}/g)?.map(Number) ?? [];
    if (numbers.length >= 6) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(1, states - 2);
        colours[state] = spellColour(blend(numbers.slice(0, 3), numbers.slice(3), share));
      }
    } else if (numbers.length >= 4 && numbers[0] < states) {
      colours[numbers[0]] = spellColour(numbers.slice(1, 4));
    }
  }
  return colours;
}

function namesOf(lines: string[], states: number): string[] {
  const names = Array<string>(states).fill("");
  for (const line of lines) {
    const [, state, name] = /^(\d+)\s+(.*)/.exec(line) ?? [];
    if (Number(state) < states) {
      names[Number(state)] = name.slice(0, MAX_STATE_NAME).replace(/\p{Cc}/gu, " ").toWellFormed();
    }
  }
  return names;
}
