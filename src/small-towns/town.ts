import type { TownTable } from "./terms.ts";
export interface TownEntry {
  id: string;
  table: TownTable;
  /** An entry of the table, or the GM's own. */
  name: string;
  /** Empty when the entry was picked rather than rolled. */
  dice: number[];
}

export interface Town {
  id: string;
  name: string;
  /** The app made the name up. Otherwise someone may have typed it. */
  suggestedName?: boolean;
  /** What the players may read. */
  notes: string;
  secretNotes: string;
  entries: TownEntry[];
  changedAt?: number;
}

export const isSecret = (table: TownTable): boolean => table !== "Location" && table !== "Safe Place";

export const hasSecrets = ({ secretNotes, entries }: Town): boolean =>
  secretNotes !== "" || entries.some(({ table }) => isSecret(table));

export const withoutSecrets = (town: Town): Town => ({
  ...town,
  secretNotes: "",
  entries: town.entries.filter(({ table }) => !isSecret(table)),
});

/** The entries with the one of this id replaced, added or, given nothing, removed. */
export function withEntry(entries: readonly TownEntry[], id: string, entry: TownEntry | undefined): TownEntry[] {
  const place = entries.findIndex((other) => other.id === id);
  return entries.toSpliced(place < 0 ? entries.length : place, 1, ...(entry ? [entry] : []));
}
