/** A rule table, by itself as in a `.rule` file, or in one text with the pattern that it is for. */
import { EMPTY } from "../cells/universe.ts";
import { Refusal } from "../refusal.ts";
import { type RuleTable, ruleTableOf } from "../rules/law.ts";
import { readRuleFile } from "../rules/rule_table/rule_file.ts";
import { refuseForeign } from "./foreign.ts";
import { isBlank, lineNumber, linesOf } from "./lines.ts";
import { readMacrocellFile } from "./macrocell.ts";
import { Metadata, type Pattern, withNote } from "./metadata.ts";
import { holdsCells, readRle } from "./rle.ts";

/** Starts each line of a rule table in a macrocell file, where Golly allows only comments. */
export const RULE_TABLE_COMMENT = "#T ";

const COMMENTED_TABLE = new RegExp(`^${RULE_TABLE_COMMENT}@RULE `, "m");
const TABLE = /^[ \t]{0,99}(?:@RULE\b[ \t]{0,99}(\S{0,300})|n_states ?:|num_states ?=)/m;
const NEXT_TABLE = /^[ \t]{0,99}@RULE\b/;
const TRANSITIONS = /^[ \t]{0,99}@(?:TABLE|TREE)\b/m;
const PATTERN = /^[ \t]{0,99}(?:x ?= ?\d+ ?,|\[M2\]|#CXRLE\b)/i;
const STATED_RULE = /(?:\brule\s{0,9}=|^#R(?:ULE)? |^#GOLLY |^!Rule:)\s{0,9}([^\s:,]{1,200})/gim;
/** A line of RLE, which the sections of colours, names and icons would pass over. */
const BARE_RUNS = /^[ \t]{0,99}(?=[^$!\n]{0,999}[$!])[\d.bop-yA-X$]{2,999}!?[ \t]{0,99}$/m;
/** The sections in which words have no place. */
const STRICT_SECTION = /^\s*@(?:TABLE|TREE|COLORS|NAMES)\b/;
const KEYWORD = /^\s*(?:var\s|n_states|neighborhood|symmetries|num_)/i;
const MAX_TABLES = 20;
const MAX_STATED = 50;

/** A rule table's text, and where it starts in the whole text. */
interface Passage {
  readonly name?: string;
  readonly text: string;
  readonly at: number;
}

export function readWithRuleTable(
  source: string,
  ruleTables: readonly RuleTable[],
): Pattern | null {
  const text = uncommented(source);
  const passages = tablePassages(text).take(MAX_TABLES).toArray();
  if (passages.length === 0) return null;
  const rest = passages.reduceRight(blanked, text);
  refuseForeign(rest);
  const readRest = (known: readonly RuleTable[]) =>
    readMacrocellFile(rest, known) ?? readRle(rest, known);
  const read = ({ text: file, at }: Passage) => readRuleFile(file, lineNumber(text, at));

  const stated = statedRules(rest);
  const named = passages.find(({ name = "", text }) =>
    stated.has(name.toLowerCase()) && TRANSITIONS.test(text)
  );
  const ruleTable = named && read(named);
  const pattern = readRest(ruleTable ? [ruleTable] : ruleTables);
  if (pattern && ruleTable && ruleTableOf(pattern.rule) === ruleTable) return pattern;
  // Forums often append a table to a pattern that does not use it.
  if (pattern) return withNote(pattern, "The rule table beside the pattern was passed over.");

  if (passages[0].name === undefined) {
    throw new Refusal(
      "This rule table has no name. Open it as a file with its extension, or put @RULE and its name " +
        "on a line above it, and then @TABLE or @TREE.",
    );
  }
  if (passages.length > 1) throw new Refusal("This text has several rule tables. Open one alone.");
  if (BARE_RUNS.test(passages[0].text.slice(passages[0].text.search(TRANSITIONS)))) {
    throw new Refusal(
      `The cells below the table need a header, such as x = 0, y = 0, rule = ${passages[0].name}.`,
    );
  }
  if (holdsCells(rest)) {
    throw new Refusal("Only RLE or macrocell can come with a rule table. Open the table first.");
  }
  return tableAlone(ruleTable ?? read(passages[0]));
}

/** The names, in lower case, that a text may be giving as its pattern's rule. */
export function statedRules(text: string): Set<string> {
  return new Set(text.matchAll(STATED_RULE).take(MAX_STATED).map(([, name]) => name.toLowerCase()));
}

/** An older file has only the transitions or the nodes, and the table gets the name of the file. */
export function readTableFile(text: string, fileName: string): RuleTable {
  const start = text.search(/^[ \t]{0,99}@RULE\b/m);
  if (start >= 0) return readRuleFile(text.slice(start), lineNumber(text, start));
  const name = fileName.replace(/[^\w+@&-]/g, "_");
  const section = /^\s{0,99}num_states/m.test(text) ? "@TREE" : "@TABLE";
  // The two lines of the heading stand before the file's first.
  return readRuleFile(`@RULE ${name}\n${section}\n${text}`, -1);
}

function uncommented(text: string): string {
  const start = text.search(COMMENTED_TABLE);
  return start < 0 ? text : text.slice(0, start) + text.slice(start).replace(/^#T ?/gm, "");
}

function* tablePassages(text: string): Generator<Passage> {
  let end = 0;
  for (let start; (start = TABLE.exec(text.slice(end)));) {
    const at = end + start.index;
    end = endOfTable(text, at, start[1] !== undefined);
    yield { name: start[1], text: text.slice(at, end), at };
  }
}

/**
 * A rule table ends at the next one or at a pattern, unless that is an example above @TABLE.
 * Sentences at its end, as in a forum post, are no part of it.
 */
function endOfTable(text: string, start: number, hasDescription: boolean): number {
  /** Comments that stand right above a pattern are the pattern's. */
  let end = start;
  let endsInSentences = false;
  let isStrict = !hasDescription;
  const variables = new Set<string>();
  for (const { text: line, at } of linesOf(text, start)) {
    if (at > start && NEXT_TABLE.test(line)) return endsInSentences ? end : at;
    if (!hasDescription && PATTERN.test(line)) return end;
    if (TRANSITIONS.test(line)) hasDescription = false;
    if (/^\s*@/.test(line)) isStrict = STRICT_SECTION.test(line);
    const variable = /^\s*var\s+([^\s=]+)/i.exec(line);
    if (variable) variables.add(variable[1]);
    if (line.startsWith("#") || endsInSentences && isBlank(line)) continue;
    endsInSentences = isStrict && isSentence(line, variables);
    if (!endsInSentences) end = at + line.length;
  }
  return endsInSentences ? end : text.length;
}

/** Most of a transition's entries are states or variables, even if it has a slip. */
function isSentence(line: string, variables: Set<string>): boolean {
  if (!/^\s*[^\s\d@#]/.test(line) || KEYWORD.test(line) || BARE_RUNS.test(line)) return false;
  const words = line.split("#", 1)[0].trim().split(/[\s,]+/, 50);
  const entries = words.filter((word) => /^\d/.test(word) || variables.has(word));
  return 2 * entries.length < words.length && !/^(?:\s*[^\s,]+,){3}/.test(line);
}

/** Replaces a passage by blank lines, so that refusals still name the right line. */
function blanked(text: string, { text: ruleTable, at }: Passage): string {
  const lines = "\n".repeat(lineNumber(ruleTable, ruleTable.length) - 1);
  return text.slice(0, at) + lines + text.slice(at + ruleTable.length);
}

export function tableAlone(ruleTable: RuleTable): Pattern {
  const metadata = new Metadata([ruleTable]);
  metadata.setRule(ruleTable.name);
  return { ...metadata.finish(EMPTY), isRuleOnly: true };
}
