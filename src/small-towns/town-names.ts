import { pick } from "../dice/roll.ts";
import { monsterFor } from "./monsters.ts";
import type { TownTable } from "./terms.ts";
import type { TownEntry } from "./town.ts";
import { placeInTable } from "./town-tables.ts";

const SURNAMES = (
  "Amsel Baptiste Coyle Dace Eckhart Farrow Gantry Haskell Ibarra Jessup Kowalski Loomis Mabry Nakamura Oakes Purdy " +
  "Quill Rudd Salazar Thorne Underhill Voss Whitlock Yoder Zeller Crenna Delacroix Hatch Moody Stroud"
).split(" ");

/** A name for each entry, in its table's order. A surname takes the place of the star. */
const PATTERNS: Record<Exclude<TownTable, "The Unknown">, string> = {
  Location: "The * Plains, The * Woods, The * Range, * Sound, The * Basin, The * Snowfields",
  "The Authority":
    "Sheriff *, Mayor *, Augustus *, Reverend *, Miss *, Councilwoman *, Chip *, Old Man *, Earl *, Doc *, Sunny *, " +
    "Mrs. *, Darlene *, Skip *, Big Lou *, Dusty *, The * Lodge, Agent *",
  "Hidden Place":
    "The * Sawmill, The * House, * Crossroads, *’s Field, The * Tract, * Spring, * Knob, The * Mounds, * Bluff, " +
    "The * Farm, The * Memorial, * Cave, The * Sanatorium, Fort *, The * Quarry, * Tower, *’s Door, *’s Back Room",
  "Safe Place":
    "Aunt *’s House, * Elementary, *’s Five and Dime, * Plaza, The * Reading Room, * Park, * Chapel, " +
    "The * Tree House, The * Street Station, Ma *’s Kitchen, Camp *, The * Motor Court",
};

/** One that none of the `taken` names holds, for as long as there is one. */
export function freshSurname(taken: readonly string[]): string {
  const unused = SURNAMES.filter((surname) => !taken.some((name) => name.includes(surname)));
  return pick(unused.length ? unused : SURNAMES);
}

function suggestTitle({ id, table, name }: TownEntry, taken: readonly string[]): string | undefined {
  const place = placeInTable(table, name);
  if (place < 0) return;
  if (table === "The Unknown") return monsterFor(id, name).name;
  return PATTERNS[table].split(", ")[place]?.replace("*", freshSurname(taken));
}

/** The entry under a made-up name. One of the GM's own is named already. */
export const titled = (entry: TownEntry, taken: readonly string[]): TownEntry => ({
  ...entry,
  title: suggestTitle(entry, taken),
  suggestedTitle: true,
});
