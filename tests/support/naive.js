/**
 * Any rule on any topology, the slow and obvious way. It shares no code with the engine. A rule is
 * described by its own fields here, and `spelling` is what the engine is given.
 */
import { inReadingOrder } from "./cells.js";

const RINGS = {
  "": [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
  "H": [[0, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1]],
  "V": [[0, -1], [1, 0], [0, 1], [-1, 0]],
};
const BLOCK = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** A rule with `next(isLive)`, where `isLive(dx, dy)` tells of a cell nearby. */
export function randomLaw(random, { states = random.pick([2, 2, 2, 3, 4, 7, 256]) } = {}) {
  const kind = random.pick(["", "", "H", "V", "MAP"]);
  const mayHaveB0 = states === 2 && random() < 0.4;
  const ending = states > 2 ? `/${states}` : "";
  if (kind === "MAP") {
    const bits = Array.from({ length: 512 }, (_, i) => +(random() < 0.4 && (i > 0 || mayHaveB0)));
    const bytes = bits.join("").match(/.{8}/g).map((byte) => parseInt(byte, 2));
    const next = (isLive) => bits[parseInt(BLOCK.map((at) => +isLive(...at)).join(""), 2)] === 1;
    return {
      spelling: `MAP${btoa(String.fromCharCode(...bytes)).slice(0, 86)}${ending}`,
      states,
      next,
    };
  }
  const ring = RINGS[kind];
  const some = (from) =>
    [...Array(ring.length + 1).keys()].filter((n) => n >= from && random() < 0.4);
  return countingLaw(kind, some(mayHaveB0 ? 0 : 1), some(0), states);
}

/** A rule that goes by the number of live neighbours. `kind` is "", "H" or "V". */
export function countingLaw(kind, birth, survival, states = 2) {
  const ring = RINGS[kind];
  const ending = states > 2 ? `/${states}` : "";
  const next = (isLive) =>
    (isLive(0, 0) ? survival : birth).includes(ring.filter((at) => isLive(...at)).length);
  return { spelling: `${survival.join("")}/${birth.join("")}${ending}${kind}`, states, next, ring };
}

/**
 * A topology with `source(u, v)`: the cell that one just outside shows, counted from the corner.
 */
export function randomTopology(
  random,
  side = () => random.pick([1, 2, 3, 8, 31, 32, 33, 64, random.int(4, 70)]),
) {
  const w = side();
  const h = side();
  const s = random.int(-9, 9);
  const sign = s < 0 ? s : `+${s}`;
  const mod = (a, n) => (a % n + n) % n;
  const out = (at, size) => at < 0 ? -1 : +(at >= size);
  const clamp = (at, size) => Math.max(0, Math.min(size - 1, at));
  const flip = (at, size, isFlipped, shift = 0) =>
    mod(isFlipped ? size - 1 - at - shift : at, size);
  return random.pick([
    { spelling: "" },
    { spelling: "" },
    { spelling: `:P${w},${h}`, w, h, source: () => null },
    { spelling: `:T0,${h}`, h, source: (u, v) => [u, mod(v, h)] },
    {
      spelling: `:T${w}${sign},${h}`,
      w,
      h,
      source: (u, v) => [mod(u + s * out(v, h), w), mod(v, h)],
    },
    {
      spelling: `:T${w},${h}${sign}`,
      w,
      h,
      source: (u, v) => [mod(u, w), mod(v + s * out(u, w), h)],
    },
    { spelling: `:K${w}*,${h}`, w, h, source: (u, v) => [flip(u, w, out(v, h)), mod(v, h)] },
    {
      spelling: `:K${w},${2 * h}*+1`,
      w,
      h: 2 * h,
      source: (u, v) => [mod(u, w), flip(v, 2 * h, out(u, w), 1)],
    },
    {
      spelling: `:C${w},${h}`,
      w,
      h,
      source: (u, v) => [flip(u, w, out(v, h)), flip(v, h, out(u, w))],
    },
    {
      spelling: `:S${w}`,
      w,
      h: w,
      source: (u, v) => (out(u, w) && out(v, w) ? [u, v] : [v, u]).map((at) => clamp(at, w)),
    },
  ]);
}

/**
 * Cells as [x, y, state] near the corners and sides of a topology, so that they cross its seams.
 */
export function randomStart(random, { states }, { w = 12, h = 12 }) {
  const cells = [];
  for (let v = 0; v < h; v++) {
    for (let u = 0; u < w; u++) {
      const isNearSide = u < 7 && (v < 7 || v > h - 3) || u === w - 1 && v % 16 < 4;
      const state = random() < 0.7 ? 1 : random.int(1, states - 1);
      if (isNearSide && random() < 0.4) cells.push([u - (w >> 1), v - (h >> 1), state]);
    }
  }
  return cells;
}

/** A law of two states with History's marks, up to the state `highest`. */
export function randomHistoryLaw(random, highest) {
  const law = randomLaw(random, { states: 2 });
  const flashes = law.next(() => false) && !law.next(() => true);
  if (flashes) return randomHistoryLaw(random, highest);
  return { ...law, spelling: `${law.spelling}History`, states: highest + 1, hasMarks: true };
}

function nextInHistory(state, lives, isBesideWall) {
  if (state % 2 === 0) return lives ? { 0: 1, 2: 1, 4: 3, 6: 6 }[state] : state;
  if (lives && !isBesideWall) return state;
  return state === 1 ? 2 : 4;
}

/** Cells are as Golly shows them: inverted while the background is live. */
export function naiveGeneration(cells, generation, law, { w, h, source }) {
  const { states, next, hasMarks, ring = RINGS[""] } = law;
  const backgroundAt = (generation) =>
    next(() => false) && (next(() => true) || generation % 2 === 1);
  const [before, after] = [generation, generation + 1].map(backgroundAt);
  const known = new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
  const isInside = (at, size) => !size || at + (size >> 1) >= 0 && at + (size >> 1) < size;
  const resolve = (x, y) => {
    if (isInside(x, w) && isInside(y, h)) return [x, y];
    const shown = source(x + (w >> 1), y + (h >> 1));
    return shown && [shown[0] - (w >> 1), shown[1] - (h >> 1)];
  };
  const near = cells.flatMap(([x, y]) => BLOCK.map(([dx, dy]) => resolve(x + dx, y + dy))).filter(
    Boolean,
  );
  return inReadingOrder([...new Map(near.map((at) => [`${at}`, at])).values()].flatMap(([x, y]) => {
    const state = known.get(`${x},${y}`) ?? 0;
    const stateAt = (dx, dy) => known.get(`${resolve(x + dx, y + dy)}`) ?? 0;
    const isLive = (dx, dy) =>
      ((hasMarks ? stateAt(dx, dy) % 2 : stateAt(dx, dy)) === 1) !== before;
    if (hasMarks) {
      const isBesideWall = ring.some((at) => stateAt(...at) === 6);
      const marked = nextInHistory(state, next(isLive) !== after, isBesideWall);
      return marked ? [[x, y, marked]] : [];
    }
    const lives = state <= 1 && next(isLive) !== after;
    return lives ? [[x, y, 1]] : state && state + 1 < states ? [[x, y, state + 1]] : [];
  }));
}
