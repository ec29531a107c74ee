import { sum } from "../dice/distribution.ts";

export const FOCUSES = ["Fight", "Think", "Run"] as const;
export type Focus = (typeof FOCUSES)[number];
export type FocusDice = Record<Focus, number>;

/** The most that a GM may grant in one Focus. */
export const MAX_RATING = 6;

export const focusDice = (Fight: number, Think: number, Run: number): FocusDice => ({ Fight, Think, Run });

export const NO_FOCUS: FocusDice = focusDice(0, 0, 0);

export const AGES = ["child", "adult"] as const;
export type Age = (typeof AGES)[number];

export const CREATION: Record<Age, { dice: number; mostInOne: number; evenSpread: FocusDice }> = {
  child: { dice: 3, mostInOne: 3, evenSpread: focusDice(1, 1, 1) },
  adult: { dice: 5, mostInOne: 4, evenSpread: focusDice(2, 2, 1) },
};

export const diceLeftToShare = (age: Age, ratings: FocusDice): number =>
  CREATION[age].dice - sum(Object.values(ratings));

export const followsCreationRules = (age: Age, ratings: FocusDice): boolean =>
  diceLeftToShare(age, ratings) >= 0 && FOCUSES.every((focus) => ratings[focus] <= CREATION[age].mostInOne);
