/**
 * The node lines of Golly's macrocell format, which is a universe's tree as text. Nodes count from
 * 1, children first, and 0 is empty. A line is a leaf such as `$.*$..*$***$`, or a level and four
 * children. In a file with more than two states, the children at level 1 are states.
 */
import { quote, Refusal } from "../refusal.ts";
import { discard, doubled, putFour, scratch } from "./arrays.ts";
import { Forest } from "./forest.ts";
import { translate } from "./transform.ts";
import { childOf, MIN_ROOT_SIZE, rootOf, rowOf } from "./tree.ts";
import { EMPTY, type Universe, universeOf } from "./universe.ts";

const LEAF_LEVEL = 3;
const MAX_LEVEL = 200;
const LEAF = /^(?:[.*]{0,8}\$){1,8}$|^(?:[.*]{0,8}\$){0,7}[.*]{1,8}$/;
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** A file's nodes by their numbers, each as its level and four words. */
interface Nodes {
  readonly levels: number[];
  /** A branch's children, or a leaf's upper and lower rows followed by IS_LEAF. */
  readonly words: Int32Array;
}

const IS_LEAF = -1;

/**
 * Gives a universe for each test: the cells whose state passes it, with the root centred on 0,0.
 * It skips # and [ lines. `onSpareRoots` is called if an earlier node is as large as the root.
 */
export function readMacrocell(
  text: string,
  tests: ((state: number) => boolean)[],
  onSpareRoots: () => void,
): Universe[] {
  const nodes = parseNodes(text, onSpareRoots);
  const universes = tests.map((wants) => nodes.levels.length > 1 ? build(nodes, wants) : EMPTY);
  discard(nodes.words);
  return universes;
}

function parseNodes(text: string, onSpareRoots: () => void): Nodes {
  const levels = [0];
  let words = scratch(256);
  let at = 0;
  for (let number = 1; at < text.length; number++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    const line = text.slice(at, end).trim();
    at = end;
    if (line === "" || /^[#[]/.test(line)) continue;
    if (4 * levels.length === words.length) words = doubled(words);
    const refuse = (cause: string) => new Refusal(`Line ${number}: ${quote(line)} ${cause}.`);
    if (LEAF.test(line)) {
      const rows = line.split("$");
      const word = (y: number) =>
        [0, 1, 2, 3].reduce((sum, i) => sum | bitsOf(rows[y + i]) << 8 * i, 0);
      putFour(words, levels.length, word(0), word(4), IS_LEAF, 0);
      levels.push(LEAF_LEVEL);
      continue;
    }
    const [level, ...children] = BRANCH.exec(line)?.slice(1).map(Number) ?? [];
    if (!(level >= 1 && level <= MAX_LEVEL)) throw refuse("is not a node of a macrocell file");
    if (level > 1 && children.some((child) => child && levels[child] !== level - 1)) {
      throw refuse("names a child that is not an earlier node of half its size");
    }
    if (children.some((child) => child >= 2 ** 31)) throw refuse("has a state that no rule has");
    words.set(children, 4 * levels.length);
    levels.push(level);
  }
  // The last node is the root. Any other node without a parent may be left of a file cut short.
  const root = levels.at(-1)!;
  const largestOther = levels.slice(1, -1).reduce((most, level) => Math.max(most, level), -1);
  if (largestOther > root || largestOther === root && root <= LEAF_LEVEL) {
    throw new Refusal("This macrocell file is cut short: its last node is not the largest.");
  }
  if (largestOther === root) onSpareRoots();
  return { levels, words };
}

function build({ levels, words }: Nodes, wants: (state: number) => boolean): Universe {
  const forest = new Forest();
  const built = scratch(levels.length);
  for (let node = 1; node < levels.length; node++) {
    const at = 4 * node;
    const childAt = (i: number) => levels[node] > 1 ? built[words[at + i]] : +wants(words[at + i]);
    if (words[at + 2] !== IS_LEAF) {
      built[node] = join(forest, levels[node], [0, 1, 2, 3].map(childAt));
    } else if (wants(1)) built[node] = forest.leaf(words[at], words[at + 1]);
  }
  let root = built[levels.length - 1];
  let level = levels.at(-1)!;
  discard(built);
  // A root must be a branch. A smaller one starts at 0,0 in a branch, and is then centred.
  const offset = level <= LEAF_LEVEL ? -(2 ** level) / 2 : 0;
  if (level < LEAF_LEVEL) root = forest.leaf(root, 0);
  if (level <= LEAF_LEVEL) [root, level] = [forest.branch(0, 0, 0, root), LEAF_LEVEL + 1];
  for (; 2 ** level < MIN_ROOT_SIZE; level++) root = forest.widen(root);
  return translate(universeOf(forest.finish(root, 2 ** level)), offset, offset);
}

function bitsOf(row = ""): number {
  let bits = 0;
  for (let x = 0; x < row.length; x++) if (row[x] === "*") bits |= 1 << x;
  return bits;
}

/** Joins four nodes into one of this level. A node smaller than a leaf is a word, a byte a row. */
function join(forest: Forest, level: number, [nw, ne, sw, se]: number[]): number {
  if (level > LEAF_LEVEL) return forest.branch(nw, ne, sw, se);
  if (level === LEAF_LEVEL) return forest.leaf(nw | ne << 4, sw | se << 4);
  return nw | ne << level | (sw | se << level) << 8 * level;
}

/** The leaves come first, and then the branches. */
export function* macrocellLines({ tree }: Universe): Generator<string> {
  const leafCount = tree.leaves.length / 2;
  const levels = new Uint8Array(rootOf(tree) + 1);
  for (let leaf = 0; leaf < leafCount; leaf++) {
    let line = "";
    for (let y = 0; y < 8; y++) {
      for (let row = rowOf(tree, ~leaf, y); row; row >>= 1) line += row & 1 ? "*" : ".";
      line += "$";
    }
    yield line.replace(/\$+$/, "$$");
  }
  for (let branch = 1; branch < levels.length; branch++) {
    const children = [0, 1, 2, 3].map((quadrant) => childOf(tree, branch, quadrant));
    const first = children.find((child) => child !== 0)!;
    levels[branch] = 1 + (first < 0 ? LEAF_LEVEL : levels[first]);
    const numbers = children.map((child) => child > 0 ? leafCount + child : -child);
    yield `${levels[branch]} ${numbers.join(" ")}`;
  }
}
