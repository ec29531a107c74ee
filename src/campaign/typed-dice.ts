import type { Dice } from "../small-towns/test.ts";
import type { ExtraDice, Roll } from "./campaign-state.ts";
import { demand } from "./change.ts";

// A die's place, such as "fearDice-0", names it however many dice of the other kinds an amendment adds or drops.

/** New faces, by place. */
export type Corrections = Record<string, number>;

const POOLS = ["base", "focusDice", "fearDice"] as const;

const placeOf = (pool: keyof Dice, index: number): string => `${pool}-${index}`;

/** In the order that the dice are shown. */
export const placesOf = (dice: Dice): string[] =>
  POOLS.flatMap((pool) => dice[pool].map((_, index) => placeOf(pool, index)));

/** The dice that a player entered. An amendment may have mixed them with the app's; if it does not say how, none. */
export const typedPlaces = (roll: Roll): string[] =>
  roll.amendment ? (roll.amendment.typedPlaces ?? []) : roll.typed ? placesOf(roll) : [];

/** Whether the die, counted in the order shown, may have its face corrected. */
export const isCorrectable = (roll: Roll, die: number): boolean =>
  typedPlaces(roll).includes(placesOf(roll)[die] ?? "");

export function withCorrections(dice: Dice, typed: readonly string[], corrections: Corrections = {}): Dice {
  demand(
    Object.keys(corrections).every((place) => typed.includes(place)),
    "Only a die that you entered yourself can be corrected.",
  );
  const corrected = (pool: keyof Dice): number[] =>
    dice[pool].map((face, index) => corrections[placeOf(pool, index)] ?? face);
  return { base: corrected("base"), focusDice: corrected("focusDice"), fearDice: corrected("fearDice") };
}

/** Tops the dice up to the counts wanted, and says which faces that added, and in which places. */
export function withMoreDice(
  thrown: Dice,
  more: ExtraDice,
  wanted: Record<keyof ExtraDice, number>,
): { dice: Dice; added: number[]; places: string[] } {
  const needed = (pool: keyof ExtraDice): number[] => {
    const missing = Math.max(0, wanted[pool] - thrown[pool].length);
    demand(more[pool].length >= missing, "A die is missing.");
    return more[pool].slice(0, missing);
  };
  const [focusDice, fearDice] = [needed("focusDice"), needed("fearDice")];
  const dice = {
    base: thrown.base,
    focusDice: [...thrown.focusDice, ...focusDice],
    fearDice: [...thrown.fearDice, ...fearDice],
  };
  const old = placesOf(thrown);
  return { dice, added: [...focusDice, ...fearDice], places: placesOf(dice).filter((place) => !old.includes(place)) };
}
