import { hasSecrets, type Town, type TownEntry, withSecretsOf } from "../small-towns/town.ts";
import { demand } from "./change.ts";
import { checked, checkedName, MAX_TOWN_ENTRIES, PASSAGE_LIMIT } from "./limits.ts";
import { type Table, type TableChange, told } from "./table.ts";

// The log and the Undo button are in everyone's view, so they name a town's tables but never its entries.

function townOf({ town }: Table): Town {
  demand(town, "This campaign has no town now.");
  return town;
}

function demandRoom({ entries }: Pick<Town, "entries">): void {
  demand(entries.length <= MAX_TOWN_ENTRIES, `A town holds up to ${MAX_TOWN_ENTRIES} entries.`);
}

/** `keepNotes` moves what the GM wrote to the new town. A players' copy of the same town leaves the secrets alone. */
export function setTown({ town: own }: Table, action: { town: Town; keepNotes?: boolean }): TableChange {
  let { town } = action;
  if (own && action.keepNotes) town = { ...town, notes: own.notes, secretNotes: own.secretNotes };
  if (own?.id === town.id && !hasSecrets(town)) town = withSecretsOf(town, own);
  demandRoom(town);
  return told(`Set the story in ${town.name}`, [], { town });
}

/** Adds the entry, or replaces the one with its id. */
export function putTownEntry(table: Table, { entry }: { entry: TownEntry }): TableChange {
  const town = townOf(table);
  const named = { ...entry, name: checkedName(entry.name) };
  const known = town.entries.some(({ id }) => id === entry.id);
  const entries = known ? town.entries.map((old) => (old.id === entry.id ? named : old)) : [...town.entries, named];
  demandRoom({ entries });
  return told(`${known ? "Changed" : "Added"} in ${town.name}: ${entry.table}`, [], { town: { ...town, entries } });
}

export function removeTownEntry(table: Table, { entry }: { entry: string }): TableChange {
  const town = townOf(table);
  const removed = town.entries.find(({ id }) => id === entry);
  demand(removed, "That entry is already gone.");
  const entries = town.entries.filter((other) => other !== removed);
  return told(`Removed from ${town.name}: ${removed.table}`, [], { town: { ...town, entries } });
}

export function writeTown(
  table: Table,
  { field, text, edit }: { field: "name" | "notes" | "secretNotes"; text: string; edit: string },
): TableChange {
  const town = { ...townOf(table), [field]: field === "name" ? checkedName(text) : checked(text, PASSAGE_LIMIT) };
  const label = field === "name" ? `Named the town ${town.name}` : `Edited the notes on ${town.name}`;
  return { ...told(label, [], { town }), edit };
}
