import { sum, waysByTotal } from "../dice/distribution.ts";
import { CHART, OUTCOMES, type Outcome, oddsOf, type Reading, type RollingLevel, readChart } from "./chart.ts";
import { SPECIALTY_BONUS } from "./test.ts";

/** Everything that the odds of a test depend on. */
export interface Prospect extends Reading {
  focusDice: number;
  fearDice: number;
  bonus: number;
}

export type Chances = Record<Outcome, number>;

const chancesBy = (chanceOf: (outcome: Outcome) => number): Chances =>
  Object.fromEntries(OUTCOMES.map((outcome) => [outcome, chanceOf(outcome)])) as Chances;

export function chancesOf(prospect: Prospect): Chances {
  const { ways, outOf } = oddsOf(prospect.focusDice, prospect.fearDice, prospect.bonus, prospect);
  return chancesBy((outcome) => ways[outcome] / outOf);
}

export interface TotalChances {
  total: number;
  /** Under Natural criticals, one total can have several outcomes. */
  chances: Chances;
  chance: number;
}

/** Every total that can come up, lowest first. */
export function spreadOf(prospect: Prospect): TotalChances[] {
  const { focusDice, fearDice, bonus } = prospect;
  const others = waysByTotal(focusDice, fearDice);
  const outOf = 6 ** (2 + focusDice + fearDice);
  return [...waysByTotal(2 + focusDice, fearDice).keys()].map((diceTotal) => {
    const total = diceTotal + bonus;
    const chances = chancesBy(() => 0);
    for (const [base, ways] of waysByTotal(2)) {
      chances[readChart(total, base, prospect)] += (ways * (others.get(diceTotal - base) ?? 0)) / outOf;
    }
    return { total, chances, chance: sum(Object.values(chances)) };
  });
}

/** The totals that read as an outcome when the 2d6 are no natural critical. An open end is infinite. */
export function totalsFor(outcome: Outcome, reading: Reading): { least: number; most: number } | undefined {
  const ORDINARY_BASE = 7;
  const edges = [-Infinity, ...CHART[reading.level].tops, Infinity];
  const columns = OUTCOMES.map((_, column) => ({
    least: (edges[column] as number) + 1,
    most: edges[column + 1] as number,
  })).filter(({ most }) => readChart(most, ORDINARY_BASE, reading) === outcome);
  const [first, last] = [columns[0], columns.at(-1)];
  return first && last && { least: first.least, most: last.most };
}

export interface Influence {
  factor: "fearDice" | "focusDice" | "bonus" | "level";
  /** If not, `present` has the least of it that would matter. */
  inPlay: boolean;
  absent: Prospect;
  present: Prospect;
}

const affectsChart = (level: RollingLevel): boolean => CHART[level] !== CHART.Healthy;

/** Each thing that moves the odds, with and without it, while the rest stay as they are. */
export function influencesOn(prospect: Prospect): Influence[] {
  const influence = <Factor extends Influence["factor"]>(
    factor: Factor,
    inPlay: boolean,
    none: Prospect[Factor],
    some: Prospect[Factor],
  ): Influence => ({
    factor,
    inPlay,
    absent: { ...prospect, [factor]: none },
    present: inPlay ? prospect : { ...prospect, [factor]: some },
  });
  return [
    influence("fearDice", prospect.fearDice > 0, 0, 1),
    influence("focusDice", prospect.focusDice > 0, 0, 1),
    influence("bonus", prospect.bonus !== 0, 0, SPECIALTY_BONUS),
    influence("level", affectsChart(prospect.level), "Healthy", "Hurt"),
  ];
}
