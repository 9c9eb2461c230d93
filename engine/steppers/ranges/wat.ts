/** Pieces of WebAssembly text. A local is a vector if its name has a capital, and else an i32. */

export const get = (name: string): string => `(local.get $${name})`;
export const int = (value: number): string => `(i32.const ${value})`;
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

/** Runs `body` for `$name` from 0 in steps, at least once, while it is below `$limit`. */
export function loop(name: string, step: number, limit: string, body: string): string {
  return `(local.set $${name} ${int(0)})
    (loop $each_${name} ${body} ${grow(name, int(step))}
      (br_if $each_${name} (i32.lt_s ${get(name)} ${get(limit)})))`;
}

/** An exported function of i32s, which declares the locals that its body sets. */
export function func(name: string, parameters: string, body: string, results = 0): string {
  const given = parameters.split(" ");
  const locals = new Set(body.match(/(?<=local\.set \$)\w+/g)).difference(new Set(given));
  return `(func (export "${name}") ${given.map((one) => `(param $${one} i32)`).join("")}
    (result ${"i32 ".repeat(results)})
    ${[...locals].map((one) => `(local $${one} ${/^[A-Z]/.test(one) ? "v128" : "i32"})`).join("")}
    ${body})`;
}
