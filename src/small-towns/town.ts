import { TOWN_TABLES, type TownTable } from "./terms.ts";

export interface TownEntry {
  id: string;
  table: TownTable;
  /** An entry of the table, or the GM's own. */
  name: string;
  /** Empty when the entry was picked rather than rolled. */
  dice: number[];
  /** What this person, place or thing is called here. */
  title?: string;
  /** The app made the title up. */
  suggestedTitle?: boolean;
  /** For the GM alone, even once the entry is known. */
  notes?: string;
  /** What Fear does when this is its cause. */
  fearEffect?: string;
  /** Whether the players know of it. Unless set, they know the Location and the Safe Places. */
  known?: boolean;
}

export interface Town {
  id: string;
  name: string;
  /** The app made the name up. Otherwise someone may have typed it. */
  suggestedName?: boolean;
  /** What the players may read. */
  notes: string;
  secretNotes: string;
  /** The premise as the GM typed it. */
  premise?: string;
  /** Which wording to give a premise that nobody typed. */
  premiseDraw?: number;
  entries: TownEntry[];
  /** The ids of entries that were made secret again, here or in an earlier town. The log hides their reveals. */
  retracted?: string[];
  changedAt?: number;
}

export const isKnown = ({ known, table }: TownEntry): boolean =>
  known ?? (table === "Location" || table === "Safe Place");

/** All that players may see or be sent. It lists what stays, so a new field is secret until it is added here. */
export const knownPartOf = ({ id, name, suggestedName, notes, entries, changedAt }: Town): Town => ({
  id,
  name,
  suggestedName,
  notes,
  secretNotes: "",
  changedAt,
  entries: entries.filter(isKnown).map(({ id, table, name, dice, title, suggestedTitle, fearEffect, known }) => ({
    id,
    table,
    name,
    dice,
    title,
    suggestedTitle,
    fearEffect,
    known,
  })),
});

export const hasSecrets = ({ secretNotes, premise, premiseDraw, entries }: Town): boolean =>
  !!(secretNotes || premise) || premiseDraw !== undefined || entries.some((entry) => entry.notes || !isKnown(entry));

export const titleOfEntry = ({ title, name }: TownEntry): string => title?.trim() || name;

/** Such as "Earl Coyle (The Shopkeeper)". */
export const fullNameOf = (entry: TownEntry): string =>
  titleOfEntry(entry) === entry.name ? entry.name : `${titleOfEntry(entry)} (${entry.name})`;

export const fearCausesOf = (town: Town | undefined): { name: string; effect: string }[] =>
  (town ? knownPartOf(town).entries : []).flatMap((entry) => {
    const effect = entry.fearEffect?.trim();
    return effect ? { name: titleOfEntry(entry), effect } : [];
  });

export const findEntry = ({ entries }: Town, id: string): TownEntry | undefined =>
  entries.find((entry) => entry.id === id);

export const isAmong = (entries: readonly TownEntry[], { table, name }: Pick<TownEntry, "table" | "name">): boolean =>
  entries.some((entry) => entry.table === table && entry.name.toLowerCase() === name.toLowerCase());

export const inTableOrder = (entries: readonly TownEntry[]): TownEntry[] =>
  TOWN_TABLES.flatMap((table) => entries.filter((entry) => entry.table === table));

/** The entries with the one of this id replaced, added or, given nothing, removed. */
export function withEntry(entries: readonly TownEntry[], id: string, entry: TownEntry | undefined): TownEntry[] {
  const place = entries.findIndex((other) => other.id === id);
  return entries.toSpliced(place < 0 ? entries.length : place, 1, ...(entry ? [entry] : []));
}
