/**
 * Reads what stands around a pattern's cells in any format: comments, a title, rule and position.
 */
import type { Point } from "../cells/geometry.ts";
import { quote, Refusal } from "../refusal.ts";
import { isLifeHistory, LIFE, parseRule, type Rule } from "../rules/rule.ts";
import type { Universe } from "../cells/universe.ts";
import { type About, checkGeneration, type World } from "../rules/world.ts";
import { isComment, linesOf, onLine } from "./source.ts";

/** A pattern as read, with whatever the player should know about the reading. */
export interface Pattern extends World {
  readonly notes: readonly string[];
}

const MAX_NAME = 200;
const MAX_COMMENTS = 16_000;
const NUMBER = String.raw`([-+]?\d+)`;
const POSITION = new RegExp(String.raw`^(?:#[PR]|!\s*Position:)\s*${NUMBER}[\s,]+${NUMBER}$`, "i");
const RULE =
  /^(?:#R(?:ule)?\s+(?=[^\s/]*\/|b\d|\w*life\w*$)|(?:!\s*)?rule\s*[=:]\s*|[^#!].{0,99}\brule\s*=\s*)(.+)/i;

export class Metadata {
  rule: Rule = LIFE;
  /** LifeHistory keeps marks in its even states. */
  hasHistory = false;
  position: Point | null = null;
  readonly notes = new Set<string>();
  #generation = 0;
  #name = "";
  #author = "";
  #title = "";
  #comments: string[] = [];
  #commentRoom = MAX_COMMENTS;

  setRule(text: string): void {
    this.rule = parseRule(text);
    this.hasHistory = isLifeHistory(text);
    if (this.hasHistory) {
      this.notes.add("LifeHistory was loaded as Life, with its odd states live.");
    }
  }

  /** Reads the lines that come before the cells. */
  readUntil(text: string, end: number): this {
    const preamble = text.slice(0, end);
    for (const line of linesOf(preamble)) onLine(text, line.at, () => this.readLine(line.text));
    const extended = /^(?![ \t]*!).*?#CXRLE\b([^#]{0,200})/gim;
    for (const { 1: fields, index } of preamble.matchAll(extended)) {
      onLine(text, index, () => this.#readExtended(fields));
    }
    return this;
  }

  /** Reads a comment or a title. Several comments may have been joined into the line. */
  readLine(line: string): void {
    // Free text is cut only where passing over what follows would change the pattern.
    const joints = /^\s*#[CD]\s/i.test(line)
      ? /(?=#r\s+\S*\/)/
      : /(?=#(?:CXRLE|[CDNOPRr])(?:\s|$))/;
    const comments = /^\s*!/.test(line) ? [line] : line.split(joints, 1000);
    for (const comment of comments) this.#readComment(comment.trim());
  }

  finish(universe: Universe): Pattern {
    const about: About = {
      name: (this.#name || this.#title).slice(0, MAX_NAME).toWellFormed(),
      author: this.#author.slice(0, MAX_NAME).toWellFormed(),
      comments: this.#comments,
    };
    return {
      universe,
      rule: this.rule,
      generation: this.#generation,
      // A slice of a string keeps the whole file in memory; a copy does not.
      about: structuredClone(about),
      notes: [...this.notes],
    };
  }

  #readComment(line: string): void {
    const join = (before: string, more: string) => `${before} ${more}`.trim().slice(0, MAX_NAME);
    let match: RegExpExecArray | null;
    if (!line || /^#(CXRLE|Life)\b/i.test(line)) return;
    if ((match = POSITION.exec(line))) this.position = [Number(match[1]), Number(match[2])];
    else if ((match = RULE.exec(line))) this.setRule(match[1]);
    else if ((match = /^(?:#N\b|(?:!|#D)\s*Name:)(.*)/i.exec(line))) {
      this.#name = join(this.#name, match[1].trim());
    } else if ((match = /^(?:#O\b|(?:!|#D)\s*Author:)(.*)/i.exec(line))) {
      this.#author = join(this.#author, match[1].trim());
    } else if (isComment(line)) this.#addComment(line.replace(/^(?:#[CD](?![a-z])|[#!]) ?/i, ""));
    else if (/\p{L}/u.test(line) && !/^code:/i.test(line)) this.#title ||= line;
  }

  #addComment(comment: string): void {
    // Each line has a price of its own, so that empty ones are limited too.
    this.#commentRoom -= comment.length + 8;
    if (this.#commentRoom >= 0) this.#comments.push(comment.toWellFormed());
    else this.notes.add("Its comments were too long to keep whole.");
  }

  #readExtended(fields: string): void {
    const stated = fields.split("\n")[0], joined = fields.replace(/\s/g, "");
    // A line break inside the fields is mended where the rest of them follows it.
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
