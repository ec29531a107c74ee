import { percent } from "../../kit/words.ts";

/** Long odds get the digits that they need to say anything. */
export const chanceText = (chance: number, digits = 1): string => percent(chance, digits, 6);

/**
 * Chances to be read side by side, with up to four decimals if it takes that to set the highest apart. Any that still
 * reads the same as the highest counts as best too, so that the words never claim a difference that the figures lack.
 */
export function compareChances(chances: readonly number[]): { text: string; isBest: boolean }[] {
  const highest = Math.max(...chances);
  const to = (digits: number) =>
    chances.map((chance) => {
      const text = chanceText(chance, digits);
      return { text, isBest: text === chanceText(highest, digits) };
    });
  const countBest = (digits: number): number => to(digits).filter(({ isBest }) => isBest).length;
  return to([2, 3].find((digits) => countBest(digits) === countBest(4)) ?? 4);
}
