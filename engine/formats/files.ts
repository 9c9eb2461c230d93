/** Files that come together, loose or in zips: a pattern, and the rule tables beside it. */
import { quote, Refusal } from "../refusal.ts";
import { type RuleTable, ruleTableOf } from "../rules/law.ts";
import type { Pattern } from "./metadata.ts";
import { readPattern, textOf } from "./read.ts";
import { readTableFile, tableAlone } from "./rule_table.ts";
import type { Script } from "./script.ts";
import { filesInZip, isZip, type NamedFile } from "./zip.ts";

export interface PatternFile extends Pattern {
  readonly script: Script;
  readonly fileName: string;
}

/** The names of several patterns, of which the player has to choose one. */
export interface Choice {
  readonly entries: string[];
}

const TABLE = /\.(?:rule|table|tree)$/i;
/** Some of Golly's patterns have no extension. */
const PATTERN = /\.(?:rle|mc|lif|life|l|cells|mcl|gz)$|(?:^|\/)[^./]*$/i;
const NO_PATTERN = /\.(?:lua|py|pl|html?|md|colors|icons)$|(?:^|\/)(?:readme|licen[cs]e)[^/]*$/i;
/** So many tables are searched for a rule that none of them is named after. */
const MAX_SEARCHED = 20;

/** Looks for a rule table that is not among the files. */
type FindElsewhere = (name: string) => RuleTable | undefined;

/** Reads the only pattern among the files, or else the one that is named `entry`. */
export function readFiles(
  given: readonly NamedFile[],
  ruleTables: readonly RuleTable[] = [],
  entry = "",
  findElsewhere?: FindElsewhere,
): PatternFile | Choice {
  const files = given.flatMap((file) => isZip(file.read()) ? filesInZip(file.read()) : file);
  if (files.length === 0) throw new Refusal("There is nothing to open: the zip archive is empty.");
  const patterns = patternsAmong(files);
  const chosen = entry ? files.find(({ name }) => name === entry) : undefined;
  if (chosen) return readWithTables(chosen, files, ruleTables, findElsewhere);
  if (entry || patterns.length > 1) return { entries: patterns.map(({ name }) => name).sort() };

  const pattern = readWithTables(patterns[0], files, ruleTables, findElsewhere);
  const tableName = ruleTableOf(pattern.rule)?.name;
  const [unread, ...more] = files.filter((file) =>
    file !== patterns[0] && !(tableName && isTable(file))
  );
  if (!unread) return pattern;
  const note = `Passed over ${quote(unread.name)}${more.length ? ` and ${more.length} more` : ""}.`;
  return { ...pattern, notes: [...pattern.notes, note] };
}

/**
 * The files that are most likely meant to be opened. A picture or a `.txt` counts only where no
 * file is named like a pattern, and a rule table only where there is neither.
 */
function patternsAmong(files: readonly NamedFile[]): readonly NamedFile[] {
  const possible = files.filter((file) => !isTable(file) && !NO_PATTERN.test(file.name));
  const likely = possible.filter(({ name }) => PATTERN.test(name));
  return [likely, possible, files.filter(isTable)].find(({ length }) => length > 0) ?? files;
}

/**
 * Reads a file under the rule table that it names. A table `beside` it comes before the
 * `ruleTables`, and before a built-in rule of the same name.
 */
function readWithTables(
  file: NamedFile,
  beside: readonly NamedFile[],
  ruleTables: readonly RuleTable[] = [],
  findElsewhere?: FindElsewhere,
): PatternFile {
  const fileName = baseName(file);
  if (isTable(file) && !/\.rule$/i.test(fileName)) {
    return { ...tableAlone(readTable(file)), script: {}, fileName };
  }
  const tables = beside.filter((other) => other !== file && isTable(other));
  // Two folders may each have a table of the same name.
  tables.sort((a, b) => +(folderOf(b) === folderOf(file)) - +(folderOf(a) === folderOf(file)));
  const find = (name: string) => findTable(name, tables) ?? findElsewhere?.(name);
  return { ...readPattern(file.read(), ruleTables, find), fileName };
}

function isTable({ name }: NamedFile): boolean {
  return TABLE.test(name);
}

/** A table is usually named after its rule, but a download may have become `Glow (1).rule`. */
function findTable(rule: string, tables: NamedFile[]): RuleTable | undefined {
  const isRule = (name = "") => name.toLowerCase() === rule.toLowerCase();
  const file = tables.find((file) => isRule(stemOf(file))) ??
    tables.slice(0, MAX_SEARCHED).find((file) =>
      isRule(/^@RULE[ \t]+(\S+)/m.exec(textOf(file.read()))?.[1])
    );
  return file && readTable(file);
}

function readTable(file: NamedFile): RuleTable {
  try {
    return readTableFile(textOf(file.read()), stemOf(file));
  } catch (error) {
    if (error instanceof Refusal) error.message = `${quote(baseName(file))}: ${error.message}`;
    throw error;
  }
}

function baseName({ name }: NamedFile): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

function folderOf({ name }: NamedFile): string {
  return name.slice(0, name.lastIndexOf("/") + 1);
}

function stemOf(file: NamedFile): string {
  return baseName(file).replace(TABLE, "");
}
