import { FACES, sum, waysByTotal } from "./distribution.ts";

export interface Fairness {
  throws: number;
  expected: number[];
  /** How often fair dice stray at least this far; absent while there are too few throws to say. */
  chance?: number;
}

/** The chi-square test is unreliable below this many expected throws in a column. */
const LEAST_EXPECTED = 5;

/** The upper tail of the chi-square distribution, from the series for the incomplete gamma function. */
export function chiSquareTail(statistic: number, freedom: number): number {
  const shape = freedom / 2;
  const half = statistic / 2;
  // The series overflows far out, where the tail is long since zero.
  if (half > 300) return 0;
  let gamma = freedom % 2 ? Math.sqrt(Math.PI) : 1;
  for (let factor = shape; factor > 0; factor--) gamma *= factor;
  let series = 0;
  for (let term = 1, index = 1; term > series * 1e-16; term *= half / (shape + index++)) series += term;
  return Math.max(0, 1 - (series * half ** shape * Math.exp(-half)) / gamma);
}

function compare(counts: readonly number[], weights: readonly number[]): Fairness {
  const throws = sum(counts);
  const expected = weights.map((weight) => (throws * weight) / sum(weights));
  if (Math.min(...expected) < LEAST_EXPECTED) return { throws, expected };
  const statistic = sum(expected.map((fair, index) => ((counts[index] ?? 0) - fair) ** 2 / fair));
  return { throws, expected, chance: chiSquareTail(statistic, counts.length - 1) };
}

export const faceFairness = (counts: readonly number[]): Fairness =>
  compare(
    counts,
    FACES.map(() => 1),
  );

export const totalFairness = (counts: readonly number[]): Fairness => compare(counts, [...waysByTotal(2).values()]);
