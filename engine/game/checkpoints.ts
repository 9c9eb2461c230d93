import { MAX_UNDO_BYTES } from "../limits.ts";
import { bytesOf, type World } from "../rules/world.ts";

const MAX_CHECKPOINTS = 4;

/**
 * The few worlds that are worth keeping to step back from `generation`, oldest first. The nearest
 * stays. Of those equally far behind, to a power of four, so does the oldest, which thus lives to
 * be further behind.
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
