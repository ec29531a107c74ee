export const LOOSE_SIDES = [3, 4, 6, 8, 10, 12, 20, 100] as const;
export const MAX_LOOSE_DICE = 100;
export const MAX_LOOSE_MODIFIER = 99;

/** Only the highest `count` dice of a group count, or the lowest. */
export interface Keep {
  count: number;
  lowest?: boolean;
}

export interface LooseDie {
  sides: number;
  face: number;
  subtracted?: boolean;
  /** Dice with the same `group` compete to be kept. */
  keep?: Keep & { group: number };
  rerolled?: boolean;
}

export interface LooseRoll {
  /** The id of the action that threw it, which rerolling a die does not change. Format 1 had none. */
  id?: string;
  dice: LooseDie[];
  modifier: number;
  typed: boolean;
}
