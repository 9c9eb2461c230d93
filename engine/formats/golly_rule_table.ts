/** Writes a rule table so that Golly runs it, and not a rule of its own that has the same name. */
import { crc32 } from "node:zlib";
import type { RuleTable } from "../rules/law.ts";
import { type Line, type Section, sectionsOf } from "../rules/rule_table/sections.ts";
import { WIREWORLD } from "../rules/rule_table/wireworld.ts";
import { GOLLYS_RULE_TABLES } from "./golly_checksums.ts";
import type { Format } from "./write.ts";

const CONDITIONS = String.raw`(?=.*[bs_])(?:[bs_]|\d-?[cekainyqjrtwz]*)+[hv]?`;
const MAP = String.raw`map(?:[a-z\d+]{6}|[a-z\d+]{22}|[a-z\d+]{86})`;
/** The names for which Golly does not even look at a rule table. */
const BUILT_IN = new RegExp(
  String
    .raw`^(?:langtons-loops|jvn-?29|(?:nobili|hutton|jvn-|modjvn-)32|w\d+|${CONDITIONS}|${MAP}` +
    String.raw`|(?:life[hv]?|${CONDITIONS}|${MAP})(?:history|super|investigator))$`,
  "i",
);

/** In the order that Golly needs, ahead of all other lines. */
const SETTINGS = [
  "n_states",
  "neighborhood",
  "symmetries",
  "num_states",
  "num_neighbors",
  "num_nodes",
];
/** Golly refuses a line of a `@TABLE` that is longer. */
const LONGEST_LINE = 3999;

const checksums = new WeakMap<RuleTable, number>();

/** Whether Golly comes with this very rule table, apart from comments and spaces. */
export function isGollysOwn(ruleTable: RuleTable): boolean {
  if (ruleTable.text === WIREWORLD.text) return true;
  const known = GOLLYS_RULE_TABLES.get(ruleTable.name);
  if (!known) return false;
  if (!checksums.has(ruleTable)) checksums.set(ruleTable, checksumOf(ruleTable.text));
  return checksums.get(ruleTable) === known;
}

export function checksumOf(text: string): number {
  const { lines } = transitionsOf(sectionsOf(text));
  return crc32(lines.map((line) => line.text.replace(/\s+/g, " ")).join("\n"));
}

export function ruleTableForGolly(ruleTable: RuleTable, format: Format): RuleTable {
  // For macrocell, Golly goes by the name alone, and would take the file that it comes with.
  const isShipped = GOLLYS_RULE_TABLES.keys()
    .some((name) => name.toLowerCase() === ruleTable.name.toLowerCase());
  const isTaken = BUILT_IN.test(ruleTable.name) || format === "macrocell" && isShipped;
  const name = isTaken && !isGollysOwn(ruleTable)
    ? `${ruleTable.name.slice(0, 190)}-custom`
    : ruleTable.name;
  return { ...ruleTable, name, text: strictText(ruleTable, name) };
}

function transitionsOf(sections: Section[]): Section {
  return sections.find(({ kind }) => kind === "TABLE" || kind === "TREE")!;
}

/** Golly is stricter about spaces and order than this game. Lines that suit it stay as they are. */
function strictText({ text, states }: RuleTable, name: string): string {
  const lines = text.split("\n");
  const sections = sectionsOf(text);
  for (const { kind, heading } of sections) {
    const isExact = /^(TABLE|TREE|COLORS|NAMES)$/.test(kind);
    lines[heading.number - 1] = isExact ? `@${kind}` : heading.text;
  }
  lines[0] = `@RULE ${name}`;

  const section = transitionsOf(sections);
  const isTree = section.kind === "TREE";
  const next = sections[sections.indexOf(section) + 1];
  const end = next ? next.heading.number - 1 : lines.length;
  for (let at = section.heading.number; at < end; at++) {
    lines[at] = (isTree ? lines[at].trim() : lines[at]).slice(0, LONGEST_LINE);
  }
  const ordered = section.lines.toSorted((a, b) => rankOf(a) - rankOf(b));
  let hasVariables = false;
  for (const [i, { text, number }] of section.lines.entries()) {
    hasVariables ||= /^var\s/i.test(ordered[i].text);
    const strict = isTree
      ? ordered[i].text
      : strictLine(ordered[i].text, states <= 10 && !hasVariables);
    const isWhole = lines[number - 1].includes(text);
    if (isTree || strict !== text || !isWhole) lines[number - 1] = strict;
  }
  return lines.join("\n");
}

function rankOf({ text }: Line): number {
  const index = SETTINGS.indexOf(/^(\w+)\s*[:=]/.exec(text)?.[1].toLowerCase() ?? "");
  return index < 0 ? SETTINGS.length : index;
}

/** `mayBeCompact` says whether a transition without commas has a digit for each entry. */
function strictLine(text: string, mayBeCompact: boolean): string {
  if (/^\w+\s*:/.test(text)) return text.replace(/\s+:\s*/, ":");
  if (!/^var\s/i.test(text)) {
    return mayBeCompact && !text.includes(",") ? text.replace(/\s/g, "") : text;
  }
  if (/^var +[^\s={},]+ *=[^\t]*$/.test(text) && text.length <= LONGEST_LINE) return text;
  const [, name, ...members] = text.split(/[\s={},]+/).filter(Boolean);
  return `var ${name}={${[...new Set(members)]}}`;
}
