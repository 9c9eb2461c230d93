/** Shorthands for the WebAssembly text of the tile stepper. */

export const get = (name: string): string => `(local.get $${name})`;
export const int = (value: number): string => `(i32.const ${value})`;
export const ints = (...names: string[]): string =>
  names.map((name) => `(local $${name} i32)`).join("");
export const vectors = (...names: string[]): string =>
  names.map((name) => `(local $${name} v128)`).join("");

/** The byte address of a word, or of the word that is `further` words after it. */
export const address = (word: string, further?: string): string =>
  `(i32.shl ${further ? `(i32.add ${word} ${further})` : word} ${int(2)})`;

/** These take the local that holds a byte address, and count words or vectors from there. */
export const load = (base: string, word: number): string =>
  `(i32.load offset=${4 * word} ${get(base)})`;
export const store = (base: string, word: number, value: string): string =>
  `(i32.store offset=${4 * word} ${get(base)} ${value})`;
export const loadVector = (base: string, i: number): string =>
  `(v128.load offset=${16 * i} ${get(base)})`;
export const storeVector = (base: string, i: number, value: string): string =>
  `(v128.store offset=${16 * i} ${get(base)} ${value})`;
