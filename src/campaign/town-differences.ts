import type { Town, TownEntry } from "../small-towns/town.ts";
import { hasSecrets, isSecret, withEntry } from "../small-towns/town.ts";
import type { Difference, Field, Sides } from "./differences.ts";
import { differing, joined, merged } from "./differences.ts";

const notesField = (field: "notes" | "secretNotes", label: string): Field<Town> => ({
  field,
  label,
  kind: "passage",
  secret: field === "secretNotes",
  read: (town) => town[field],
  take: (town, from, side) => ({ ...town, [field]: joined(town[field], from[field], side) }),
});

function entryField({ id, table }: TownEntry): Field<Town> {
  const find = ({ entries }: Town): TownEntry | undefined => entries.find((entry) => entry.id === id);
  return {
    field: `entry/${id}`,
    label: table,
    kind: "line",
    secret: isSecret(table),
    read: (town) => find(town)?.name ?? "",
    take: (town, from) => ({ ...town, entries: withEntry(town.entries, id, find(from)) }),
  };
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
    ...Array.from(entries.values(), entryField),
  ];
  // A players' copy says nothing about the secrets.
  return hasSecrets(theirs) ? fields : fields.filter(({ secret }) => !secret);
}

export const townDifferences = (mine: Town, theirs: Town): Difference[] =>
  differing(townFields(mine, theirs), mine, theirs);

export const mergedTown = (mine: Town, theirs: Town, sides: Sides): Town =>
  merged(townFields(mine, theirs), mine, theirs, sides);
