import { MAX_UNDO_BYTES } from "../limits.ts";
import { bytesOf, type World } from "../rules/world.ts";

const MAX_CHECKPOINTS = 4;

/**
 * Keeps a few of the worlds before `generation`, oldest first, so that a step back has a short
 * replay. At generation 1,000 these might be 936, 984, 996 and 999: the nearest, and the oldest
 * from each range of distances. The ranges are 1 to 3, 4 to 15, 16 to 63 and so on.
 */
export function thinned(worlds: readonly World[], generation: number): World[] {
  const earlier = worlds.filter((world) => world.generation < generation)
    .sort((a, b) => a.generation - b.generation);
  const ranks = earlier.map((world) => Math.floor(Math.log2(generation - world.generation) / 2));
  const kept = earlier.filter((_, i) => ranks[i] !== ranks[i - 1] || i === earlier.length - 1)
    .slice(-MAX_CHECKPOINTS);
  while (kept.length > 1 && bytesOf(kept) > MAX_UNDO_BYTES) kept.shift();
  return kept;
}
