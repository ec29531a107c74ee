import type { Town, TownEntry } from "../small-towns/town.ts";
import { findEntry, fullNameOf, hasSecrets, isKnown, withEntry } from "../small-towns/town.ts";
import type { Difference, Field, Sides } from "./differences.ts";
import { differing, joined, merged } from "./differences.ts";
import { aboutEntryField, TOWN_FIELDS } from "./town-words.ts";

const notesField = (field: "notes" | "secretNotes", label: string): Field<Town> => ({
  field,
  label,
  kind: "passage",
  secret: field === "secretNotes",
  read: (town) => town[field],
  take: (town, from, side) => ({ ...town, [field]: joined(town[field], from[field], side) }),
});

const premiseField: Field<Town> = {
  ...TOWN_FIELDS.premise,
  field: "premise",
  kind: "passage",
  read: ({ premise }) => premise ?? "",
  take: (town, from, side) => ({ ...town, premise: joined(town.premise, from.premise, side) }),
};

/** The entry itself and, if both towns have it, each of its passages. */
function entryFields(entry: TownEntry, towns: Town[]): Field<Town>[] {
  const { id } = entry;
  const copies = towns.flatMap((town) => findEntry(town, id) ?? []);
  const secret = !copies.every(isKnown);
  const put = (town: Town, to: TownEntry | undefined): Town => ({ ...town, entries: withEntry(town.entries, id, to) });
  const itself: Field<Town> = {
    field: `entry/${id}`,
    label: entry.table,
    kind: "line",
    secret,
    read(town) {
      const own = findEntry(town, id);
      return own ? `${fullNameOf(own)}${isKnown(own) ? "" : ", secret"}` : "";
    },
    take(town, from) {
      const [own, theirs] = [findEntry(town, id), findEntry(from, id)];
      return put(town, own && theirs ? { ...theirs, notes: own.notes, fearEffect: own.fearEffect } : theirs);
    },
  };
  const passage = (field: "notes" | "fearEffect"): Field<Town> => {
    const about = aboutEntryField(entry, field);
    const read = (town: Town): string => findEntry(town, id)?.[field] ?? "";
    return {
      field: `entry/${id}/${field}`,
      label: about.label,
      kind: "passage",
      secret: secret || about.secret,
      read,
      take(town, from, side) {
        const own = findEntry(town, id);
        return put(town, own && { ...own, [field]: joined(own[field], read(from), side) });
      },
    };
  };
  return copies.length > 1 ? [itself, passage("notes"), passage("fearEffect")] : [itself];
}

function townFields(mine: Town, theirs: Town): Field<Town>[] {
  const entries = new Map([...mine.entries, ...theirs.entries].map((entry) => [entry.id, entry]));
  const fields: Field<Town>[] = [
    {
      field: "name",
      label: "Name",
      kind: "line",
      read: ({ name }) => name,
      take: (town, { name, suggestedName }) => ({ ...town, name, suggestedName }),
    },
    notesField("notes", "Notes"),
    notesField("secretNotes", "Secret notes"),
    premiseField,
    ...[...entries.values()].flatMap((entry) => entryFields(entry, [mine, theirs])),
  ];
  // A players' copy says nothing about the secrets.
  return hasSecrets(theirs) ? fields : fields.filter(({ secret }) => !secret);
}

export const townDifferences = (mine: Town, theirs: Town): Difference[] =>
  differing(townFields(mine, theirs), mine, theirs);

export const mergedTown = (mine: Town, theirs: Town, sides: Sides): Town =>
  merged(townFields(mine, theirs), mine, theirs, sides);
