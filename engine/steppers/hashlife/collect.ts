import { discard } from "../../cells/arrays.ts";
import { BRANCH, LEAF, RESULT, USED } from "./layout.ts";
import type { Records } from "./records.ts";

/** The share of the free room that a collection fills with results that may be needed again. */
const KEPT = 0.4;
/**
 * The time since the last collection is cut into so many parts, to tell which results are recent.
 */
const EPOCHS = 16;

/**
 * Frees every record but those under the given roots, and the results that were used last. Says
 * how many records each group of roots holds, beyond those of the groups before it.
 */
export function collect(records: Records, groups: readonly number[][]): number[] {
  const { words, statuses } = records;
  const kept = new Uint8Array(statuses.length);
  const keep = (record: number): number => {
    if (record <= 0 || kept[record] !== 0) return 0;
    kept[record] = 1;
    if (statuses[record] === LEAF) return 1;
    const at = record << 3;
    return 1 + keep(words[at]) + keep(words[at + 1]) + keep(words[at + 2]) + keep(words[at + 3]);
  };
  const held = groups.map((roots) => roots.reduce((sum, root) => sum + keep(root), 0));
  let spare = held.reduce((rest, count) => rest - count, statuses.length) * KEPT | 0;
  const epochs = epochsOf(records);
  for (let epoch = EPOCHS; epoch > 0; epoch--) {
    for (let branch = 0; spare > 0 && (branch = epochs.indexOf(epoch, branch + 1)) > 0;) {
      spare -= keep(branch) + keep(words[branch << 3 | RESULT]);
    }
  }
  records.sweep(kept);
  discard(kept);
  discard(epochs);
  return held;
}

/** For each record, the epoch in which its result was last used, from 1 up, or else 0. */
function epochsOf({ words, statuses, now }: Records): Uint8Array {
  const epochs = new Uint8Array(statuses.length);
  for (let record = 1; record < statuses.length; record++) {
    if (statuses[record] !== BRANCH) continue;
    epochs[record] = Math.ceil(EPOCHS * words[record << 3 | USED] / now);
  }
  return epochs;
}
