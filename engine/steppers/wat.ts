/** Shorthands for the WebAssembly text that the steppers generate. */

export const PAGE_BYTES = 2 ** 16;

export const get = (name: string): string => `(local.get $${name})`;
export const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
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

export const plus = (name: string, more: string): string => `(i32.add ${get(name)} ${more})`;
export const add = (name: string, type: string, more: string): string =>
  `(local.set $${name} (${type}.add ${get(name)} ${more}))`;
export const grow = (name: string, more: string): string => add(name, "i32", more);

/** A vector with one number in every lane. `type` is such as `i16x8`. */
export function splat(type: string, value: number): string {
  return `(${type}.splat ${int(value)})`;
}

export function bytes(byteAt: (index: number) => number): string {
  return `(v128.const i8x16 ${Array.from({ length: 16 }, (_, i) => byteAt(i)).join(" ")})`;
}

/**
 * Takes two vectors as one list of lanes that are `width` bytes wide, and gives those that are
 * named. If they are too few to fill a vector, they repeat.
 */
export function shuffle(low: string, high: string, width: number, lanes: number[]): string {
  const byteAt = (i: number) => width * lanes[Math.floor(i / width) % lanes.length] + i % width;
  const picked = Array.from({ length: 16 }, (_, i) => byteAt(i)).join(" ");
  return `(i8x16.shuffle ${picked} ${low} ${high})`;
}

/** Runs `body` for `$name` from `first` in steps, at least once, while it is below `$limit`. */
export function loop(
  name: string,
  step: number,
  limit: string,
  body: string,
  first = int(0),
): string {
  return `${set(name, first)}
    (loop $each_${name} ${body} ${grow(name, int(step))}
      (br_if $each_${name} (i32.lt_s ${get(name)} ${get(limit)})))`;
}

/**
 * An exported function of i32s, which declares the locals that its body sets. A local is a vector
 * if its name starts with a capital, and else an i32.
 */
export function func(name: string, parameters: string, body: string, results = 0): string {
  const given = parameters.match(/\w+/g) ?? [];
  const locals = new Set(body.match(/(?<=local\.set \$)\w+/g)).difference(new Set(given));
  return `(func $${name} (export "${name}") ${given.map((one) => `(param $${one} i32)`).join("")}
    (result ${"i32 ".repeat(results)})
    ${[...locals].map((one) => `(local $${one} ${/^[A-Z]/.test(one) ? "v128" : "i32"})`).join("")}
    ${body})`;
}
