/** What the Library keeps in memory of a collection's file, to list it and to find it. */
import { crc32 } from "node:zlib";
import { MAX_ABOUT } from "../limits.ts";
import type { About } from "../rules/world.ts";
import { wordsOf } from "./words.ts";

export interface Summary {
  readonly id: string;
  /** From the collection's name on, as in `golly/Patterns/WireWorld/primes.mc`. */
  readonly path: string;
  readonly name: string;
  readonly author: string;
  /** The start of the comments, where most files give their credit. */
  readonly description: string;
  /** What a search compares. Each word stands once, between spaces. */
  readonly words: { readonly names: string; readonly facts: string; readonly comments: string };
}

const MAX_DESCRIPTION = 160;
const EXTENSIONS = /(?:\.[a-z]{1,5})?(?:\.gz)?$/i;
/** Web addresses, LifeViewer's commands, and rows of dashes or other signs. */
const NOT_PROSE = /\(?(?:https?:\/\/|www\.)\S*|\[\[.*?\]\]|[^\p{L}\d\s]{4,}/gu;

export function summaryOf(path: string, about: About, ruleName: string): Summary {
  const name = nameOf(path, about);
  const prose = about.comments.join(" ").replace(NOT_PROSE, " ").replace(/\s+/g, " ").trim();
  const description = prose.length > MAX_DESCRIPTION
    ? `${prose.slice(0, MAX_DESCRIPTION).replace(/ \S*$/, "").toWellFormed()}...`
    : prose;
  const spaced = (words: string[]) => ` ${[...new Set(words)].join(" ")} `;
  // "Die hard" is typed both as two words and as one.
  const names = [name, stemOf(path)].map(wordsOf).flatMap((words) => [words.join(""), ...words]);
  const folders = path.split("/").slice(1, -1);
  const words = {
    names: spaced(names),
    facts: spaced(wordsOf([about.author, ruleName, ...folders].join(" "))),
    comments: spaced(wordsOf(prose)),
  };
  return { id: idOf(path), path, name, author: about.author, description, words };
}

/** Many files give no name, or only that of the file. */
export function nameOf(path: string, { name }: About): string {
  return name.replace(/\.(?:rle|cells)$/i, "") ||
    stemOf(path).slice(0, MAX_ABOUT.name).toWellFormed();
}

/**
 * A file's name in addresses, such as `primes-1x9k2f`. It depends on nothing but the path within
 * the collection, so it stays the same when other files come and go.
 */
export function idOf(path: string): string {
  const words = stemOf(path).slice(0, 60).toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [...words, crc32(path).toString(36)].join("-");
}

/** A file's name, without its folders and extensions. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(EXTENSIONS, "");
}

/** With its closing slash. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
