/**
 * The node lines of Golly's macrocell format, which is a universe's tree as text. Nodes count from
 * 1, children first, and 0 is empty. A line is a leaf such as `$.*$..*$***$`, or a level and four
 * children. In a file with more than two states, the children at level 1 are states.
 */
import { quote, Refusal } from "../refusal.ts";
import { Forest } from "./forest.ts";
import { translate } from "./transform.ts";
import { childOf, MIN_ROOT_SIZE, rootOf, rowOf } from "./tree.ts";
import { EMPTY, type Universe, universeOf } from "./universe.ts";

const LEAF_LEVEL = 3;
const MAX_LEVEL = 200;
const LEAF = /^(?:[.*]{0,8}\$){1,8}$|^(?:[.*]{0,8}\$){0,7}[.*]{1,8}$/;
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** The cells whose state passes `wants`, with the root centred on 0,0. It skips # and [ lines. */
export function readMacrocell(text: string, wants: (state: number) => boolean): Universe {
  const forest = new Forest();
  const nodes = [0];
  const levels = [0];
  let at = 0;
  for (let number = 1; at < text.length; number++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    const line = text.slice(at, end).trim();
    at = end;
    if (line === "" || /^[#[]/.test(line)) continue;
    const refuse = (cause: string) => new Refusal(`Line ${number}: ${quote(line)} ${cause}.`);
    if (LEAF.test(line)) {
      const rows = line.split("$");
      nodes.push(wants(1) ? forest.leafOfRows((y) => bitsOf(rows[y])) : 0);
      levels.push(LEAF_LEVEL);
      continue;
    }
    const [level, ...children] = BRANCH.exec(line)?.slice(1).map(Number) ?? [];
    if (!(level >= 1 && level <= MAX_LEVEL)) throw refuse("is not a node of a macrocell file");
    if (level > 1 && children.some((child) => child && levels[child] !== level - 1)) {
      throw refuse("names a child that is not an earlier node of half its size");
    }
    const quadrants = children.map((child) => level > 1 ? nodes[child] : +wants(child));
    nodes.push(join(forest, level, quadrants));
    levels.push(level);
  }
  let root = nodes.at(-1)!;
  let level = levels.at(-1)!;
  if (nodes.length === 1) return EMPTY;
  // A branch without its parent is what is left of a file that was cut short.
  if (levels.some((other, node) => other >= level && node > 0 && node < nodes.length - 1)) {
    throw new Refusal("This macrocell file is cut short: its last node is not the largest.");
  }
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
