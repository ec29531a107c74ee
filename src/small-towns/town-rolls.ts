import { FACES } from "../dice/distribution.ts";
import { pick } from "../dice/roll.ts";
import type { TownTable } from "./terms.ts";
import type { TownEntry } from "./town.ts";
import { isAmong, titleOfEntry } from "./town.ts";
import { titled } from "./town-names.ts";
import { diceFor, lookUp } from "./town-tables.ts";

export const NEW_TOWN: readonly TownTable[] = [
  "Location",
  "The Authority",
  "Hidden Place",
  "Safe Place",
  "Safe Place",
  "The Unknown",
];

/** The dice themselves, unless they repeat an entry: then a fair throw among the rest, if any are left. */
function freshThrow(table: TownTable, dice: number[], taken: readonly TownEntry[]): number[] | undefined {
  const isFresh = (faces: number[]): boolean => !isAmong(taken, { table, name: lookUp(table, faces) });
  if (isFresh(dice)) return dice;
  const fresh = FACES.flatMap((row) => FACES.map((column) => [row, column].slice(0, dice.length))).filter(isFresh);
  return fresh.length ? pick(fresh) : undefined;
}

/** A named entry for each table that has one left. None repeats another, or one of the `present`. */
export function entriesFrom(
  tables: readonly TownTable[],
  faces: readonly number[],
  newId: () => string,
  present: readonly TownEntry[] = [],
  names: readonly string[] = [],
): TownEntry[] {
  const unread = [...faces];
  const all = [...present];
  for (const table of tables) {
    const dice = freshThrow(table, unread.splice(0, diceFor(table)), all);
    const taken = [...names, ...all.map(titleOfEntry)];
    if (dice) all.push(titled({ id: newId(), table, name: lookUp(table, dice), dice }, taken));
  }
  return all.slice(present.length);
}
