/** Finds repetition at the end of a series of numbers. */

/**
 * The earliest index from which a series repeats to its end, and the least period that fits. A
 * period counts even if it has hardly been tested, so no longer series can give an earlier index.
 */
export function repetitionOf(
  series: readonly number[],
  maxPeriod: number,
): { from: number; period: number } {
  let best = { from: Infinity, period: 0 };
  for (let period = 1; period <= maxPeriod && best.from > 0; period++) {
    const from = repeatsFrom(series, period);
    if (from < best.from) best = { from, period };
  }
  return best;
}

/** The earliest index from which a series repeats to its end with this period. */
export function repeatsFrom(series: readonly number[], period: number): number {
  let from = Math.max(0, series.length - period);
  while (from > 0 && series[from - 1] === series[from - 1 + period]) from--;
  return from;
}

/** So many more cells in every period. */
export interface Growth {
  readonly period: number;
  readonly cells: number;
}

/** The steady growth that the populations show throughout, for at least two periods, or null. */
export function growthOf(populations: readonly number[]): Growth | null {
  const changes = populations.slice(1).map((population, i) => population - populations[i]);
  const { from, period } = repetitionOf(changes, changes.length >> 1);
  const cells = populations[period] - populations[0];
  return from === 0 && cells > 0 ? { period, cells } : null;
}

export function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : a;
}

export function lcm(a: number, b: number): number {
  return a / gcd(a, b) * b;
}
