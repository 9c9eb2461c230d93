/**
 * The patterns of the operator's collections, to browse and to search. A search goes through them
 * all, which for thousands takes milliseconds, and spares the memory of an index of words.
 */
import { folderOf, stemOf, type Summary } from "./summary.ts";
import { wordsOfQuery } from "./words.ts";

/** What a word of the query counts for, by where it is found. */
const SCORES = { wholeName: 16, name: 8, partOfName: 4, facts: 2, comments: 1 };
/** A shorter word would be a part of too many names. */
const SHORTEST_PART = 4;

export interface IndexEntry extends Summary {
  /** False while only the lines above its cells have been read. */
  readonly hasThumbnail: boolean;
}

export interface Folder {
  /** With a closing slash, as in `golly/Patterns/`. */
  readonly path: string;
  /** How many patterns it has, with those of its own folders. */
  readonly count: number;
}

export class PatternIndex {
  /** By their ids. */
  #summaries = new Map<string, IndexEntry>();
  /** The same by their paths, until the next change. */
  #sorted?: IndexEntry[];
  /** Further patterns are still to come. */
  isGrowing = false;

  add(summary: IndexEntry): void {
    this.#summaries.set(summary.id, summary);
    this.#sorted = undefined;
  }

  remove(id: string): void {
    this.#summaries.delete(id);
    this.#sorted = undefined;
  }

  hasFolder(folder: string): boolean {
    return folder.endsWith("/") && this.#all.some(({ path }) => path.startsWith(folder));
  }

  /** The folders right inside a folder, or with "" the collections themselves. */
  foldersIn(folder: string): Folder[] {
    const counts = new Map<string, number>();
    for (const { path } of this.#all) {
      const inner = path.startsWith(folder) && path.slice(0, path.indexOf("/", folder.length) + 1);
      if (inner) counts.set(inner, (counts.get(inner) ?? 0) + 1);
    }
    return Array.from(counts, ([path, count]) => ({ path, count }));
  }

  patternsIn(folder: string): IndexEntry[] {
    return this.#all.filter(({ path }) => folderOf(path) === folder);
  }

  /** The patterns that have every word, with the best match first. */
  search(query: string): IndexEntry[] {
    const words = wordsOfQuery(query);
    if (words.length === 0) return [];
    const [separate, together] = [words.map(scorerOf), scorerOf(words.join(""))];
    const wholeName = ` ${words.join("")} `;
    const scoreOf = (summary: Summary) => {
      if (summary.words.names.includes(wholeName)) {
        // Of two names with the word, the shorter says less else.
        return SCORES.wholeName * words.length + 1 / summary.name.length;
      }
      let sum = 0;
      for (const scoreOfWord of separate) {
        const score = scoreOfWord(summary);
        if (score === 0) return words.length > 1 ? together(summary) * words.length : 0;
        sum += score;
      }
      return sum;
    };
    const byScore = Map.groupBy(this.#all, scoreOf);
    return [...byScore.keys()].filter(Boolean).sort((a, b) => b - a)
      .flatMap((score) => byScore.get(score)!);
  }

  get #all(): IndexEntry[] {
    return this.#sorted ??= withoutTwins([...this.#summaries.values()])
      .map((summary) => ({ summary, key: summary.path.toLowerCase() }))
      .sort((a, b) => a.key < b.key ? -1 : 1)
      .map(({ summary }) => summary);
  }
}

/** A word may be unfinished, but a number has to match whole, or period 2 would find period 24. */
function scorerOf(word: string): (summary: Summary) => number {
  const isNumber = /\d$/.test(word);
  const start = isNumber ? ` ${word} ` : ` ${word}`;
  const mayBePart = !isNumber && word.length >= SHORTEST_PART;
  return ({ words: { names, facts, comments } }) => {
    if (names.includes(start)) return SCORES.name;
    if (mayBePart && names.includes(word)) return SCORES.partOfName;
    if (facts.includes(start)) return SCORES.facts;
    return comments.includes(start) ? SCORES.comments : 0;
  };
}

/** LifeWiki has most patterns twice, as in `acorn.rle` and `acorn.cells`. The RLE says more. */
function withoutTwins(summaries: IndexEntry[]): IndexEntry[] {
  const paths = new Set(summaries.map(({ path }) => path));
  return summaries.filter(({ path }) =>
    !path.endsWith(".cells") || !paths.has(`${folderOf(path)}${stemOf(path)}.rle`)
  );
}
