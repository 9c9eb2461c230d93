/** Reads the text around a pattern's cells, in any format: comments, title, rule and position. */
import { isDeepStrictEqual } from "node:util";
import type { Point } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { MAX_ABOUT } from "../limits.ts";
import { digits } from "../numbers.ts";
import { quote, Refusal, TooLarge } from "../refusal.ts";
import { type RuleTable, ruleTableOf } from "../rules/law.ts";
import { withoutMarks } from "../rules/marks.ts";
import { isAlias, LIFE, parseRule, type Rule, tryRule } from "../rules/rule.ts";
import { type About, checkGeneration, type World } from "../rules/world.ts";
import { isComment, onLine } from "./lines.ts";

/** A pattern as read, with whatever the player should know about the reading. */
export interface Pattern extends World {
  readonly notes: readonly string[];
  /** The file is a rule table, and says nothing of cells. */
  readonly isRuleOnly?: boolean;
}

export function withNote(pattern: Pattern, note: string): Pattern {
  return { ...pattern, notes: [...pattern.notes, note] };
}

/** Starts each line of a warning in an export. That is about the file, so reading drops it. */
export const WARNING = "Export warning:";
/** Starts a comment with the name of a rule that an export has spelt another way for Golly. */
export const USUAL_RULE = "The rule is usually spelt";

/** The most lines of comments and other text, which are far slower to read than cells. */
const MAX_OTHER_LINES = 50_000;
const NUMBER = String.raw`([-+]?\d+)`;
const POSITION = new RegExp(String.raw`^(?:#[PR]|!\s*Position:)\s*${NUMBER}[\s,]+${NUMBER}$`, "i");
const GENERATION = /^!\s*Generation:\s*(\d{1,16})$/i;
const USUAL_NAME = new RegExp(String.raw`^#C ${USUAL_RULE} (\S+)$`);
/** Golly orders its bits as if it had a number of states. See rules/encoded.ts. */
const MARKED_HEXAGONAL_MAP = /^(map[a-z\d+/]{22})(?:==)?(?=(?:history|super)(?::|$))/i;
const UNKEPT = new RegExp(String.raw`^#(CXRLE|Life)\b|^(#C |!)${WARNING}`, "i");
/** A value with the look of a rule, whether or not it is one that can be run. */
const RULE_LIKE = String.raw`(?=[-\w]{0,99} ?\/ ?[\dbs]|b\d|\d+\/|\w{0,20}life)` +
  String.raw`(?:\S| (?=[/:])|(?<=[/:,]) ){1,200}`;
/** The ways to state a rule. Where words could as well be meant, it must look like one. */
const RULE = [
  String.raw`^(?:!\s*)?rule\s*[=:]\s*(.+)`,
  String.raw`^#R(?:ule)?\s+(?=[^\s/]*\/|b\d|\w{0,20}life\w{0,20}$)(.+)`,
  String.raw`^(?:#|\/\/|[;%])\s*rules?\s*[=:]\s*(${RULE_LIKE})$`,
  String
    .raw`^(?![#!;%/]).*?\b(?:r|(?:[a-z]{1,9}_?)?rules?(?:_?(?:string|str|name|set))?)'?\s?[=:]\s?'?(${RULE_LIKE})`,
  String.raw`^(b\d{0,9}\/s\S*)$`,
].map((source) => new RegExp(source, "i"));
/** The punctuation or the next field after a rule. */
const AFTER_RULE = /'?(?:,\s*'?[a-z_]+'?\s*[:=].*|[,.;])?$/i;
/** Words that label what follows, and so do not name the pattern. */
const LABEL = /[=:][\s\d,]*$|^code:|^x ?=/i;

export class Metadata {
  rule: Rule = LIFE;
  position: Point | null = null;
  readonly notes = new Set<string>();
  #generation = 0;
  #usualRule: Rule | null = null;
  #name = "";
  #author = "";
  #title = "";
  #comments: string[] = [];
  #commentRoom = MAX_ABOUT.comments;
  #otherLines = 0;

  /** `ruleTables` are those that a rule's name may mean. */
  constructor(readonly ruleTables: readonly RuleTable[] = []) {}

  setRule(text: string): void {
    this.rule = parseRule(text.replace(MARKED_HEXAGONAL_MAP, "$1/2"), this.ruleTables);
    // Programs do not all mean the same rule by a name.
    if (isAlias(text) && !ruleTableOf(this.rule)) {
      this.notes.add(`The rule ${quote(text)} was read as ${withoutMarks(this.rule).name}.`);
    }
  }

  /** Reads Golly's `#CXRLE Pos=-5,10 Gen=100` from the text before `end`. */
  readExtended(text: string, end: number): void {
    const extended = /^(?![ \t]*!).*?#CXRLE\b([^#]{0,200})/gim;
    for (const { 1: fields, index } of text.slice(0, end).matchAll(extended)) {
      onLine(text, index, () => this.#readFields(fields));
    }
  }

  /** Reads a comment or other words. Several comments may have been joined into the line. */
  readLine(line: string, canBeTitle = true): void {
    line = line.trim().slice(0, 2 * MAX_ABOUT.comments);
    // Split a #C or #D comment only before a rule, since its words may mention #N or the like.
    const joints = /^#[CD]\s/i.test(line)
      ? /(?=#r\s+\S{0,99}\/)/
      : /(?=#(?:CXRLE|[CDNOPRr])(?:\s|$))/;
    for (const comment of line.startsWith("!") ? [line] : line.split(joints)) {
      if (++this.#otherLines > MAX_OTHER_LINES) {
        throw new TooLarge(
          `A pattern can have at most ${digits(MAX_OTHER_LINES)} lines of comments.`,
        );
      }
      this.#readComment(comment.trim(), canBeTitle);
    }
  }

  finish(universe: Universe): Pattern {
    const about: About = {
      name: (this.#name || this.#title).slice(0, MAX_ABOUT.name).toWellFormed(),
      author: this.#author.slice(0, MAX_ABOUT.name).toWellFormed(),
      comments: this.#comments,
    };
    return {
      universe,
      rule: withUsualName(this.rule, this.#usualRule),
      generation: this.#generation,
      // A slice of a string keeps the whole file in memory; a copy does not.
      about: structuredClone(about),
      notes: [...this.notes],
    };
  }

  #readComment(line: string, canBeTitle: boolean): void {
    const join = (before: string, more: string) =>
      `${before} ${more}`.trim().slice(0, MAX_ABOUT.name);
    const rule = RULE.map((form) => form.exec(line)?.[1]).find(Boolean);
    let match: RegExpExecArray | null;
    if (!line || UNKEPT.test(line)) return;
    if ((match = USUAL_NAME.exec(line))) this.#usualRule = tryRule(match[1]);
    else if ((match = POSITION.exec(line))) this.position = [Number(match[1]), Number(match[2])];
    else if ((match = GENERATION.exec(line))) checkGeneration(this.#generation = Number(match[1]));
    else if (rule) this.setRule(rule.replace(AFTER_RULE, ""));
    else if ((match = /^(?:#N\b|(?:!|#D)\s*Name:)(.*)/i.exec(line))) {
      this.#name = join(this.#name, match[1].trim());
    } else if ((match = /^(?:#O\b|(?:!|#D)\s*Author:)(.*)/i.exec(line))) {
      this.#author = join(this.#author, match[1].trim());
    } else if (isComment(line)) {
      this.#addComment(line.replace(/^(?:#[CD](?![a-z])|[#!;%]|\/\/) ?/i, ""));
    } else if (canBeTitle && /\p{L}/u.test(line) && !LABEL.test(line)) this.#title ||= line;
  }

  #addComment(comment: string): void {
    this.#commentRoom -= comment.length + MAX_ABOUT.lineCost;
    if (this.#commentRoom >= 0) this.#comments.push(comment.toWellFormed());
    else this.notes.add("Its comments were too long to keep whole.");
  }

  #readFields(fields: string): void {
    const stated = fields.split("\n")[0];
    const joined = fields.replace(/\s/g, "");
    // Mend a line break inside the fields, if nothing but the rest of them follows it.
    const source = /^(pos=[-+\d,]+|gen=\d+)+$/i.test(joined) ? joined : stated;
    const position = /pos\s*=\s*([-+]?\d+)\s*,\s*([-+]?\d+)(?![\d.])/i.exec(source);
    const generation = /gen\s*=\s*(\d+)(?![\d.,])/i.exec(source);
    if (/pos\s*=/i.test(source) && !position || /gen\s*=/i.test(source) && !generation) {
      throw new Refusal(`${quote(stated.trim())} should look like Pos=-5,10 Gen=100.`);
    }
    if (position) this.position = [Number(position[1]), Number(position[2])];
    if (generation) checkGeneration(this.#generation = Number(generation[1]));
  }
}

/** The comment may have outlived a change of the rule, so it counts only if the two run alike. */
function withUsualName(rule: Rule, usual: Rule | null): Rule {
  const renamed = usual && { ...usual, topology: rule.topology };
  return renamed && isDeepStrictEqual({ ...renamed, name: rule.name }, rule) ? renamed : rule;
}
