/**
 * A universe as bytes. Numbers take 7 bits a byte, lowest first, with the top bit set where more
 * follow.
 *
 *     log2 of the root's size, the number of leaves, the number of branches
 *     the eight rows of each leaf
 *     the root, unless there are no cells
 *     all of this again for each of the universe's state digits
 *
 * A branch is a byte whose low four bits flag its occupied quadrants, and whose high four flag the
 * ones that repeat an earlier node. Then comes what each needs: the index of a repeated node, a
 * branch for a new branch, and nothing for a new leaf, which is the next of the list. Leaves count
 * from 0, and branches from 1 as they are finished.
 */
import { Buffer } from "node:buffer";
import { putFour } from "./arrays.ts";
import { lowestBit } from "./bits.ts";
import {
  childOf,
  LEAF_SIZE,
  MIN_ROOT_SIZE,
  occupiedQuadrants,
  rootOf,
  type Tree,
  treeOf,
} from "./tree.ts";
import { type Universe, universeOf } from "./universe.ts";

const OCCUPIED = 0x01;
const REPEATED = 0x10;
const MAX_NUMBER_BYTES = 4;
const LEAF_LEVEL = Math.log2(LEAF_SIZE);
const MAX_LEVEL = 53;

/** Equal cells give equal bytes if their universes have been through `canonical`. */
export function toBytes({ tree, stateDigits }: Universe): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Buffer.concat([tree, ...stateDigits].map(bytesOf)));
}

function bytesOf(tree: Tree): Uint8Array {
  const { leaves } = tree;
  const root = rootOf(tree);
  const bytes = new Uint8Array(
    3 * MAX_NUMBER_BYTES + leaves.byteLength + root * (1 + 4 * MAX_NUMBER_BYTES),
  );
  let at = 0;
  let leavesDone = 0;
  let branchesDone = 0;
  const writeNumber = (value: number): void => {
    for (; value > 127; value >>= 7) bytes[at++] = value | 128;
    bytes[at++] = value;
  };
  const writeBranch = (branch: number): void => {
    const flagsAt = at++;
    for (let rest = occupiedQuadrants(tree, branch); rest; rest &= rest - 1) {
      const quadrant = lowestBit(rest);
      const child = childOf(tree, branch, quadrant);
      const isNew = child < 0 ? ~child === leavesDone : child > branchesDone;
      bytes[flagsAt] |= (isNew ? OCCUPIED : OCCUPIED | REPEATED) << quadrant;
      if (!isNew) writeNumber(child < 0 ? ~child : child);
      else if (child < 0) leavesDone++;
      else writeBranch(child);
    }
    branchesDone++;
  };

  [Math.round(Math.log2(tree.size)), leaves.length / 2, root].forEach(writeNumber);
  const view = new DataView(bytes.buffer);
  for (let i = 0; i < leaves.length; i++, at += 4) view.setInt32(at, leaves[i], true);
  if (root !== 0) writeBranch(root);
  return bytes.subarray(0, at);
}

/** Throws where the bytes do not add up. Finding every kind of damage is left to a checksum. */
export function fromBytes(bytes: Uint8Array): Universe {
  const trees: Tree[] = [];
  do {
    const [tree, length] = readTree(bytes);
    trees.push(tree);
    bytes = bytes.subarray(length);
  } while (bytes.length > 0);
  return universeOf(trees[0], trees.slice(1));
}

function readTree(bytes: Uint8Array): [tree: Tree, length: number] {
  let at = 0;
  let leavesDone = 0;
  let branchesDone = 0;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0;; shift += 7) {
      expect(at < bytes.length && shift < 7 * MAX_NUMBER_BYTES);
      value |= (bytes[at] & 127) << shift;
      if (bytes[at++] < 128) return value;
    }
  };
  const readChild = (isRepeated: boolean, level: number): number => {
    const isLeaf = level === LEAF_LEVEL;
    if (!isRepeated) return isLeaf ? ~leavesDone++ : readBranch(level);
    const index = readNumber();
    expect(isLeaf ? index < leavesDone : index <= branchesDone);
    return isLeaf ? ~index : index;
  };
  /** The four children of the branch that is being read at each level. */
  const children = new Int32Array(4 * (MAX_LEVEL + 1));
  const readBranch = (level: number): number => {
    const flags = bytes[at++];
    const start = 4 * level;
    putFour(children, level, 0, 0, 0, 0);
    for (let rest = flags & 15; rest; rest &= rest - 1) {
      const quadrant = lowestBit(rest);
      children[start + quadrant] = readChild((flags >> quadrant & REPEATED) !== 0, level - 1);
    }
    branchesDone++;
    for (let i = 0; i < 4; i++) branches[4 * branchesDone + i] = children[start + i];
    return branchesDone;
  };

  const level = readNumber();
  const leafCount = readNumber();
  const branchCount = readNumber();
  expect(2 ** level >= MIN_ROOT_SIZE && level <= MAX_LEVEL);
  expect(at + 8 * leafCount + branchCount <= bytes.length);
  const leaves = new Int32Array(2 * leafCount);
  const branches = new Int32Array(4 * (branchCount + 1));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let i = 0; i < leaves.length; i++, at += 4) leaves[i] = view.getInt32(at, true);
  if (branchCount !== 0) readBranch(level);
  expect(at <= bytes.length && leavesDone === leafCount && branchesDone === branchCount);
  return [treeOf(2 ** level, leaves, branches), at];
}

function expect(isSound: boolean): void {
  if (!isSound) throw new Error("These bytes are not a universe.");
}
