import type { Town, TownEntry } from "../small-towns/town.ts";
import { isKnown } from "../small-towns/town.ts";
import { describeEntry } from "../small-towns/town-tables.ts";
import type { Words } from "./campaign-state.ts";

const ENTRY_FIELDS = { title: "name", notes: "notes", fearEffect: "Fear" };
export type EntryField = keyof typeof ENTRY_FIELDS;

export const TOWN_FIELDS = {
  name: { label: "The town’s name" },
  notes: { label: "The town’s notes" },
  secretNotes: { label: "Secret notes", secret: true },
  premise: { label: "The premise", secret: true },
};

/** The label names only the table, since a message may show it to anyone. */
export const aboutEntryField = (entry: TownEntry, field: EntryField): Omit<Words, "text"> => ({
  label: `${entry.table}: ${ENTRY_FIELDS[field]}`,
  secret: field === "notes" || !isKnown(entry),
});

/** Whatever was typed into the entry. */
export const entryWords = (entry: TownEntry): Words[] =>
  [
    { label: entry.table, text: describeEntry(entry.table, entry.name) ? "" : entry.name, secret: !isKnown(entry) },
    { ...aboutEntryField(entry, "title"), text: (!entry.suggestedTitle && entry.title) || "" },
    { ...aboutEntryField(entry, "notes"), text: entry.notes ?? "" },
    { ...aboutEntryField(entry, "fearEffect"), text: entry.fearEffect ?? "" },
  ].filter(({ text }) => text.trim());

export const townWords = (town: Town): Words[] => [
  { ...TOWN_FIELDS.name, text: town.suggestedName ? "" : town.name },
  { ...TOWN_FIELDS.notes, text: town.notes },
  { ...TOWN_FIELDS.secretNotes, text: town.secretNotes },
  { ...TOWN_FIELDS.premise, text: town.premise ?? "" },
  ...town.entries.flatMap(entryWords),
];
