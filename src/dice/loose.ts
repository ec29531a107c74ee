import { sum } from "./distribution.ts";

export const LOOSE_SIDES = [4, 6, 8, 10, 12, 20, 100] as const;
export const MAX_LOOSE_DICE = 100;
export const MAX_LOOSE_MODIFIER = 99;

export interface LooseDie {
  sides: number;
  face: number;
}

export interface LooseRoll {
  dice: LooseDie[];
  modifier: number;
  typed: boolean;
}

export const looseTotal = ({ dice, modifier }: LooseRoll): number => sum(dice.map(({ face }) => face)) + modifier;

/** Such as "2d6 + 1d20 − 1". */
export function notationOf(sides: readonly number[], modifier: number): string {
  const groups = LOOSE_SIDES.flatMap((kind) => {
    const count = sides.filter((own) => own === kind).length;
    return count ? `${count}d${kind}` : [];
  });
  return groups.join(" + ") + (modifier ? ` ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}` : "");
}

export const sidesOf = ({ dice }: LooseRoll): number[] => dice.map(({ sides }) => sides);

export const looseNotation = (roll: LooseRoll): string => notationOf(sidesOf(roll), roll.modifier);
