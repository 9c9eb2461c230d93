import { Builder } from "../../engine/cells/builder.ts";
import { runsOf } from "../../engine/cells/runs.ts";
import { statedRunsOf } from "../../engine/cells/states.ts";

/** A seeded stand-in for Math.random, with helpers. */
export function seeded(seed) {
  const random = () => {
    seed = Math.imul(seed ^ seed >>> 15, 0x2c1b3c6d) + 0x9e3779b9 | 0;
    return (Math.imul(seed ^ seed >>> 13, 0x297a2d39) >>> 0) / 2 ** 32;
  };
  random.int = (least, most) => least + Math.floor(random() * (most - least + 1));
  random.pick = (choices) => choices[random.int(0, choices.length - 1)];
  return random;
}

export function randomCells(random, [left, top], width, height, density = 0.37) {
  const cells = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) if (random() < density) cells.push([x, y]);
  }
  return cells;
}

/** A seeded soup as RLE text. */
export function soupText(width, height, seed = 1, density = 0.37) {
  const random = seeded(seed);
  const row = () => Array.from({ length: width }, () => random() < density ? "o" : "b").join("");
  return `x = ${width}, y = ${height}\n${Array.from({ length: height }, row).join("$\n")}!\n`;
}

/** A universe's cells as [x, y] pairs, in reading order. */
export function cellsOf(universe) {
  const cells = [];
  for (const [x, y, length] of runsOf(universe)) {
    for (let i = 0; i < length; i++) cells.push([x + i, y]);
  }
  return cells;
}

/** A universe's cells as [x, y, state], in reading order. */
export function statesOf(universe) {
  return [...statedRunsOf(universe)].flatMap(([x, y, length, state]) =>
    Array.from({ length }, (_, i) => [x + i, y, state])
  );
}

export function fromStates(cells) {
  const builder = new Builder();
  for (const [x, y, state] of cells) builder.add(x, y, 1, state);
  return builder.finish();
}

/** The cells of rows such as `.O/OO`, with their top-left cell at x,y. */
export function drawn(rows, x = 0, y = 0) {
  return rows.split("/").flatMap((row, dy) =>
    [...row].flatMap((cell, dx) => cell === "O" ? [[x + dx, y + dy]] : [])
  );
}

export const inReadingOrder = (cells) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);

/** One generation the slow and obvious way. It shares no code with the engine. */
export function naiveStep(cells, { birth = [3], survival = [2, 3], wraps, width, height } = {}) {
  const along = (at, size) => {
    if (!size) return at;
    const first = -Math.floor(size / 2);
    const offset = at - first;
    if (wraps) return first + (offset + size) % size;
    return offset >= 0 && offset < size ? at : null;
  };
  const live = new Set(cells.map(String));
  const counts = new Map([...live].map((key) => [key, 0]));
  for (const [x, y] of cells) {
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const at = [along(x + dx, width), along(y + dy, height)];
        if ((dx || dy) && !at.includes(null)) counts.set(`${at}`, (counts.get(`${at}`) ?? 0) + 1);
      }
    }
  }
  const next = [...counts].filter(([key, n]) => (live.has(key) ? survival : birth).includes(n));
  return inReadingOrder(next.map(([key]) => key.split(",").map(Number)));
}

/** RLE of random cells that share no nodes, and so take about `rows` times 500 bytes to store. */
export function noiseText(rows, seed = 1) {
  const random = seeded(seed);
  const row = () => Array.from({ length: 200 }, () => `${random.int(1, 14)}bo`).join("");
  return `x = 0, y = 0\n${Array.from({ length: rows }, row).join("$\n")}!\n`;
}

/** Macrocell text of a square with a side of 2^level, and a block in every leaf. */
export function fieldOfBlocks(level) {
  const branches = Array.from({ length: level - 3 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  return ["[M2]", "$$..**$..**$", ...branches, ""].join("\n");
}

/** Macrocell text with so many random nodes on each level, whose sharing no move leaves whole. */
export function tangleText(count, level, rule = "B3/S23", seed = 1) {
  const random = seeded(seed);
  const some = (length, make) => Array.from({ length }, make);
  const row = () => `${some(8, () => random.pick(".*")).join("")}$`;
  const lines = some(count, () => some(8, row).join(""));
  for (let at = 4; at <= level; at++) {
    const child = () => (at - 4) * count + random.int(1, count);
    lines.push(...some(at < level ? count : 1, () => `${at} ${some(4, child).join(" ")}`));
  }
  return ["[M2]", `#R ${rule}`, ...lines, ""].join("\n");
}

/** Chaos on a torus, which no stepper can skip through. */
export const ENDLESS = soupText(100, 100).replace("\n", ", rule = B34/S34:T100,100\n");
