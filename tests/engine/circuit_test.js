import { assert, assertEquals } from "@std/assert";
import { countBits } from "../../engine/cells/bits.ts";
import { CENTRE, NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import { LIFE, parseRule } from "../../engine/rules/rule.ts";
import { circuitOf } from "../../engine/steppers/circuits/circuit.ts";
import { partsOf } from "../../engine/steppers/circuits/signal.ts";
import { compileModule, functionsOf, stepBlock, VECTORS } from "../../engine/steppers/kernel.ts";
import { func } from "../../engine/steppers/wat.ts";
import { naiveStep, randomCells, seeded } from "../support/cells.js";

const tableWhere = (lives) => Uint8Array.from({ length: 512 }, (_, cells) => +lives(cells));
const countGates = (table) => [...partsOf(circuitOf(table))].filter((part) => part.inputs).length;

/** Follows the gates, and trusts no truth table. */
function evaluate(parts, cells) {
  const values = new Map();
  let value;
  for (const part of parts) {
    const [a, b] = part.inputs?.map((input) => values.get(input)) ?? [];
    value = {
      constant: part.bits & 1,
      input: cells >> part.index & 1,
      and: a & b,
      or: a | b,
      xor: a ^ b,
      andnot: a & ~b,
    }[part.kind];
    values.set(part, value);
  }
  return value;
}

Deno.test("the circuit of a random table computes that table", () => {
  for (const [seed, density] of [0, 0.01, 0.1, 0.3, 0.5, 0.5, 0.9, 0.99, 1].entries()) {
    const random = seeded(seed);
    const table = tableWhere(() => random() < density);
    const parts = partsOf(circuitOf(table));
    assertEquals(tableWhere((cells) => evaluate(parts, cells)), table, `seed ${seed}`);
  }
});

Deno.test("Life takes 19 gates, besides the 7 that a kernel shares between rows", () => {
  assertEquals(countGates(LIFE.lookup), 19 + 7);
});

Deno.test("a rule that is nearly Life takes only a few gates more", () => {
  const twoI = [0b010_010_010, 0b000_111_000];
  const fourQ = [0b100_011_011, 0b001_110_110, 0b011_011_100, 0b110_110_001];
  const tlife = LIFE.lookup.map((lives, cells) => lives ^ [...twoI, ...fourQ].includes(cells));
  assert(countGates(tlife) <= 60, `It takes ${countGates(tlife)} gates.`);
});

Deno.test("any isotropic rule has a true circuit, with half the gates of a random table's", () => {
  const { letterOf, mask } = NEIGHBOURHOODS.moore;
  for (let seed = 0; seed < 10; seed++) {
    const random = seeded(seed);
    const lives = {};
    const conditionOf = (cells) => [cells & CENTRE, countBits(cells & mask), letterOf[cells]];
    const table = tableWhere((cells) => lives[conditionOf(cells)] ??= random() < 0.5);
    const parts = partsOf(circuitOf(table));
    assertEquals(tableWhere((cells) => evaluate(parts, cells)), table, `seed ${seed}`);
    assert(countGates(table) <= 140, `Seed ${seed} takes ${countGates(table)} gates.`);
  }
});

Deno.test("a block steps as the naive reference does, but for its rim", () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = seeded(seed);
    const some = (counts) => counts.filter(() => random() < 0.4);
    const birth = some([1, 2, 3, 4, 5, 6, 7, 8]);
    const survival = some([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    const law = parseRule(`B${birth.join("")}/S${survival.join("")}`);
    const code = stepBlock(law);
    const each = (write) => VECTORS.map(write).join("");
    const body = each((i) => `(local.set $R${i} (v128.load (i32.const ${16 * i})))`) + code +
      each((i) => `(v128.store (i32.const ${16 * i}) (local.get $R${i}))`);
    const module = compileModule(
      `(memory (export "memory") 1) ${functionsOf(law)} ${func("step", "", body)}`,
    );
    const { memory, step } = new WebAssembly.Instance(module).exports;
    const words = new Int32Array(memory.buffer);
    const wordOf = (y) => 4 * (y & 7) + (y >> 3);
    const cells = randomCells(random, [0, 0], 32, 32, 0.5);
    for (const [x, y] of cells) words[wordOf(y)] |= 1 << x;
    step();
    assertEquals(
      randomCells(random, [1, 1], 30, 30, 1).filter(([x, y]) => words[wordOf(y)] >> x & 1),
      naiveStep(cells, { birth, survival }).filter((cell) => cell.every((n) => n > 0 && n < 31)),
    );
  }
});
