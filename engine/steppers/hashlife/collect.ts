import { EPOCHS, LEAF, type Records, RESULT, STALE } from "./records.ts";

/** The share of the free room that a collection fills with results that may be needed again. */
const KEPT = 0.4;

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
  for (let status = STALE + 1 + EPOCHS; status > STALE; status--) {
    for (let branch = 0; spare > 0 && (branch = statuses.indexOf(status, branch + 1)) > 0;) {
      spare -= keep(branch) + keep(words[branch << 3 | RESULT]);
    }
  }
  records.sweep(kept);
  kept.buffer.transfer(0);
  return held;
}
