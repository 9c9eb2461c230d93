/** Finds entries of the library by the words that players type. */
import MiniSearch from "minisearch";
import { CATALOGUE, type Listing } from "./catalogue.ts";
import { wordsOf, wordsOfQuery } from "./words.ts";

/** The share of a word's letters that may be typos. */
const SLIPS = 0.2;

/** What says which pattern an entry is, as a word in its description does not. */
const TELLING_FIELDS = ["names", "endings", "group", "facts"];
const FIELDS = [...TELLING_FIELDS, "description"];

/** Built at the first search, so that the server starts sooner. */
let index: MiniSearch | undefined;

export interface Found {
  /** The best match comes first. */
  readonly entries: readonly Listing[];
  /** False if the words are in no entry's names, group or facts, but only in descriptions. */
  readonly isGood: boolean;
  /** Nothing has the words as typed, and these entries have similar ones. */
  readonly isGuess?: boolean;
}

/** Typos are forgiven only if the query finds nothing as typed. */
export function searchLibrary(query: string): Found {
  const words = wordsOfQuery(query);
  if (words.length === 0) return { entries: CATALOGUE, isGood: true };
  if (search(words, TELLING_FIELDS).length > 0) {
    return { entries: search(words, FIELDS), isGood: true };
  }
  // Common words are all over the descriptions, so there they have to stand together.
  const mentions = CATALOGUE.filter(({ description }) =>
    ` ${wordsOf(description).join(" ")}`.includes(` ${words.join(" ")}`)
  );
  if (mentions.length > 0) return { entries: mentions, isGood: false };
  const entries = search(words, TELLING_FIELDS, true);
  return entries.length > 0 ? { entries, isGood: true, isGuess: true } : { entries, isGood: false };
}

/** An entry has to have every word, or all of them run together, as "die hard" is in Diehard. */
function search(words: string[], fields: string[], forgivesSlips = false): Listing[] {
  index ??= createIndex();
  const queries = [{ queries: words, combineWith: "AND" as const }, words.join("")];
  // A number has to match whole, or period 2 would find period 24.
  const isWord = (term: string) => !/\d$/.test(term);
  const results = index.search({ queries, combineWith: "OR" }, {
    fields,
    // A short word may be unfinished only if it comes last, or "in" would find Integral sign.
    prefix: (term) => isWord(term) && (term.length > 2 || term === words.at(-1)),
    fuzzy: (term) => forgivesSlips && isWord(term) && term.length > 3 && SLIPS,
    maxFuzzy: 2,
    boost: { names: 40, endings: 10, group: 20 },
    // Length does not count, so entries that match alike keep the order of the library.
    bm25: { k: 1.2, b: 0, d: 0.5 },
  });
  return results.sort((a, b) => b.score - a.score || a.id - b.id).map(({ id }) => CATALOGUE[id]);
}

function createIndex(): MiniSearch {
  const created = new MiniSearch({
    fields: FIELDS,
    tokenize: (text) => text.split(" "),
  });
  created.addAll(CATALOGUE.map((entry, id) => ({ id, ...fieldsOf(entry) })));
  return created;
}

/** Only the start of a term can match, so "hive" needs the endings of Beehive to find it. */
function fieldsOf(entry: Listing): Record<string, string> {
  const { name, aliases = [], group, discoverer, claim, description, period } = entry;
  const titles = [name, ...aliases];
  const facts = [discoverer, claim, period && `period ${period} ${period}`].join(" ");
  // B-52 is typed both as two words and as one.
  const words = titles.flatMap((title) => wordsOf(`${title} ${title.replaceAll("-", "")}`));
  const field = (terms: string[]) => [...new Set(terms)].join(" ");
  return {
    names: field(titles.map((title) => wordsOf(title).join(""))),
    endings: field(words.flatMap(endingsOf)),
    group: field(wordsOf(group).flatMap(endingsOf)),
    facts: field(wordsOf(facts)),
    description: field(wordsOf(description)),
  };
}

/** The word itself, and those of its endings that have at least four letters. */
function endingsOf(word: string): string[] {
  return Array.from({ length: Math.max(1, word.length - 3) }, (_, start) => word.slice(start));
}
