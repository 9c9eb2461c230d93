/** The files of Mirek's Cellebration: a `#KEY value` on each line, with runs of cells after `#L`. */
import { Builder } from "../cells/builder.ts";
import { quote, Refusal } from "../refusal.ts";
import { hasPalette, type RuleTable } from "../rules/law.ts";
import { linesOf } from "./lines.ts";
import { Metadata, type Pattern } from "./metadata.ts";
import { place } from "./placement.ts";

const SIGN = /^[ \t]{0,99}#MCell\b/im;
/** The families whose rules MCell spells as Golly does. */
const GAMES = ["life", "generations", "larger than life"];
const RUN = /(\d*)(?:([.$])|([a-j]?)([A-X]))|(\S)/g;

export function readMCell(text: string, ruleTables: readonly RuleTable[]): Pattern | null {
  if (!SIGN.test(text)) return null;
  const metadata = new Metadata(ruleTables);
  const fields = new Map<string, string>();
  for (const { text: line } of linesOf(text, text.search(SIGN))) {
    const [, key, value] = /^\s*#(\w+)\s*(.*?)\s*$/.exec(line) ?? [];
    if (key?.toUpperCase() === "D") metadata.readLine(`#C ${value}`);
    else if (key) fields.set(key.toUpperCase(), (fields.get(key.toUpperCase()) ?? "") + value);
    else if (line.trim()) {
      throw new Refusal(`${quote(line.trim())} should start with #L, as MCell's cells do.`);
    }
  }
  metadata.setRule(ruleOf(fields));
  if (/^1|act=1/i.test(fields.get("DIV") ?? "")) {
    metadata.notes.add(
      "MCell's diversities, which add or remove cells as it runs, were passed over.",
    );
  }

  const { rule } = metadata;
  const builder = new Builder();
  let [x, y] = [0, 0];
  for (const [run, count, sign, prefix, letter, stray] of fields.get("L")?.matchAll(RUN) ?? []) {
    if (stray) throw new Refusal(`${quote(run)} has no meaning among MCell's cells.`);
    const length = Number(count || 1);
    if (sign === "$") [x, y] = [-length, y + length];
    if (letter) {
      const state = 24 * (prefix ? prefix.charCodeAt(0) - 96 : 0) + letter.charCodeAt(0) - 64;
      // Under two states, MCell's further letters only tell a cell's age.
      const isAge = rule.states === 2 && !hasPalette(rule);
      if (!isAge && state >= rule.states) throw new Refusal(`${rule.name} has no state ${state}.`);
      builder.add(x, y, length, isAge ? 1 : state);
    }
    x += length;
  }
  return place(builder.finish(), metadata);
}

function ruleOf(fields: Map<string, string>): string {
  const game = fields.get("GAME") ?? "Life";
  if (!fields.has("GOLLY") && !GAMES.includes(game.toLowerCase())) {
    throw new Refusal(`MCell's rules of the family ${quote(game)} are not supported.`);
  }
  const name = fields.get("GOLLY") ?? fields.get("RULE") ?? "Life";
  const [, width, height] = /^(\d+)x(\d+)$/i.exec(fields.get("BOARD") ?? "") ?? [];
  if (!width || name.includes(":")) return name;
  return `${name}:${fields.get("WRAP") === "1" ? "T" : "P"}${width},${height}`;
}
