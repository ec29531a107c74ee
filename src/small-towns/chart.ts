import { sum, waysByTotal } from "../dice/distribution.ts";
import type { Level } from "./health.ts";

export const OUTCOMES = ["Critical Failure", "Failure", "Partial Success", "Success", "Critical Success"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type RollingLevel = Exclude<Level, "Gone">;

interface ChartRow {
  /** The highest total of each outcome but the last, which has no ceiling. */
  tops: readonly [number, number, number, number];
  focusPenalty: number;
}

const UNHARMED: ChartRow = { tops: [2, 6, 7, 11], focusPenalty: 0 };

export const CHART: Record<RollingLevel, ChartRow> = {
  Healthy: UNHARMED,
  "Minor Pain": UNHARMED,
  "Scraped Up": UNHARMED,
  Hurt: { tops: [2, 6, 10, 11], focusPenalty: 0 },
  Injured: { tops: [2, 7, 10, 11], focusPenalty: 1 },
  Down: { tops: [4, 7, 10, 11], focusPenalty: 2 },
};

/** What, besides the dice, decides how a total reads. */
export interface Reading {
  level: RollingLevel;
  naturalCriticals: boolean;
}

export function readChart(total: number, baseTotal: number, { level, naturalCriticals }: Reading): Outcome {
  const column = CHART[level].tops.filter((top) => total > top).length;
  const outcome = OUTCOMES[column] as Outcome;
  if (!naturalCriticals) return outcome;
  if (baseTotal === 2) return "Critical Failure";
  if (baseTotal === 12) return "Critical Success";
  if (outcome === "Critical Success") return "Success";
  return outcome === "Critical Failure" && level !== "Down" ? "Failure" : outcome;
}

export interface Odds {
  ways: Record<Outcome, number>;
  outOf: number;
}

export function oddsOf(focusDice: number, fearDice: number, bonus: number, reading: Reading): Odds {
  const ways = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  const others = waysByTotal(focusDice, fearDice);
  for (const [base, baseWays] of waysByTotal(2)) {
    for (const [rest, restWays] of others) ways[readChart(base + rest + bonus, base, reading)] += baseWays * restWays;
  }
  return { ways, outOf: sum(Object.values(ways)) };
}
