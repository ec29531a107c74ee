import { sum } from "../dice/distribution.ts";
import { type Outcome, type Reading, readChart } from "./chart.ts";
import type { Focus } from "./focus.ts";

export const SPECIALTY_BONUS = 2;
export const MAX_FEAR = 6;
export const MAX_MODIFIER = 12;

export interface Dice {
  base: number[];
  focusDice: number[];
  fearDice: number[];
}

export interface Choices {
  focus?: Focus;
  specialty?: string;
  modifier: number;
}

export interface Test extends Dice, Choices, Reading {}

export const bonusOf = ({ specialty, modifier }: Choices): number => (specialty ? SPECIALTY_BONUS : 0) + modifier;

export const diceTotal = (dice: Dice): number => sum(dice.base) + sum(dice.focusDice) - sum(dice.fearDice);

export const totalOf = (test: Test): number => diceTotal(test) + bonusOf(test);

export const outcomeOf = (test: Test): Outcome => readChart(totalOf(test), sum(test.base), test);

/** How the same dice would read unhurt, when that differs. */
export function outcomeIfUnhurt(test: Test): Outcome | undefined {
  const unhurt = outcomeOf({ ...test, level: "Healthy" });
  return unhurt === outcomeOf(test) ? undefined : unhurt;
}

export const succeeded = (outcome: Outcome): boolean => outcome === "Success" || outcome === "Critical Success";

/** `[5, 4, -3]` reads "5 + 4 − 3". */
export const writeTerms = (terms: readonly number[]): string =>
  terms
    .filter(Boolean)
    .map((term, index) => (term < 0 ? `− ${-term}` : index ? `+ ${term}` : term))
    .join(" ");

export const arithmeticOf = (test: Dice & Partial<Choices>): string =>
  writeTerms([
    ...test.base,
    ...test.focusDice,
    ...test.fearDice.map((face) => -face),
    test.specialty ? SPECIALTY_BONUS : 0,
    test.modifier ?? 0,
  ]);
