/** Words as a search compares them. */

/** More than any name has. A search takes longer with every letter and every word. */
const MAX_LETTERS = 100;
const MAX_WORDS = 8;

export function wordsOfQuery(query: string): string[] {
  return wordsOf(query.slice(0, MAX_LETTERS)).slice(0, MAX_WORDS);
}

/** Without accents, apostrophes, plurals and "the", and with "period 30" as the one word "p30". */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’‘`´]|,(?=\d)/gu, "");
  const words = plain.replace(/\b(?:period|p)[ -]?(?=\d)/g, "p").match(/[\p{L}\d/]+/gu) ?? [];
  return words.filter((word) => word !== "the").map(singularOf);
}

/** Drops a plural ending, but leaves short words alone, and words such as LWSS. */
function singularOf(word: string): string {
  return word.length > 3 ? word.replace(/(?<=o)es$|(?<!s)s$/, "") : word;
}
