import type { Count } from "./counts.ts";
import type { Cycle } from "./cycle.ts";
import { fingerprint } from "../cells/universe.ts";
import type { World } from "../rules/world.ts";

export interface Sample {
  readonly generation: number;
  readonly population: number;
  /** Equal for equal cells wherever they lie. A match is a hint of a cycle, never the proof. */
  readonly fingerprint: number | null;
}

/** What recent frames have shown: the population chart, and the cycle once it is proved. */
export interface Trend {
  readonly samples: readonly Sample[];
  /** From the first frame to the latest, ever more sparsely. */
  readonly counts: readonly Count[];
  readonly cycle: Cycle | null;
}

export const NO_TREND: Trend = { samples: [], counts: [], cycle: null };

/** Also the longest period that is noticed at one generation a frame. */
const MAX_SAMPLES = 200;
const CHART_POINTS = 32;
/** A board with more cells is not watched for a cycle. */
const MAX_FINGERPRINTED = 100_000;

/** Adds a frame. Going back in time forgets what lay ahead, the cycle included. */
export function observe({ samples, counts, cycle }: Trend, { universe, generation }: World): Trend {
  const past = samples.findLastIndex((sample) => sample.generation < generation) + 1;
  const kept = samples.slice(Math.max(0, past + 1 - MAX_SAMPLES), past);
  // Rounding changes no value, but lets V8 keep it in the sample rather than in a box beside it.
  const population = Math.round(universe.population), isWatched = population <= MAX_FINGERPRINTED;
  kept.push({ generation, population, fingerprint: isWatched ? fingerprint(universe) : null });
  counts = withCount(counts, [generation, population]);
  return { samples: kept, counts, cycle: past === samples.length ? cycle : null };
}

function withCount(counts: readonly Count[], latest: Count): Count[] {
  const all = [...counts.filter(([generation]) => generation < latest[0]), latest];
  if (all.length <= 2 * CHART_POINTS) return all;
  const slotOf = ([at]: Count) =>
    Math.floor(CHART_POINTS * (at - all[0][0]) / (latest[0] - all[0][0]));
  return all.filter((count, i) => i === 0 || slotOf(count) > slotOf(all[i - 1]));
}

/** The periods that would explain the latest frame looking like an earlier one. */
export function suspectedPeriods({ samples }: Trend): number[] {
  const latest = samples[samples.length - 1];
  const twin = samples.findLast((s) =>
    s.fingerprint === latest.fingerprint && s.population === latest.population && s !== latest
  );
  if (!twin || twin.fingerprint === null) return [];
  const distance = latest.generation - twin.generation, divisors: number[] = [];
  // After a long jump, only the small divisors are worth running.
  for (let period = 1; period <= Math.min(distance, 10_000); period++) {
    if (distance % period === 0) divisors.push(period);
  }
  return divisors;
}
