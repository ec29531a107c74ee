import { hasSecrets, type Town, type TownEntry, withSecretsOf } from "../small-towns/town.ts";
import { type CampaignChange, type CampaignState, loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { MAX_TOWN_ENTRIES, PASSAGE_LIMIT, validName, validText } from "./limits.ts";

// The log and the Undo button are in everyone's view, so they name a town's tables but never its entries.

function townOf({ town }: CampaignState): Town {
  demand(town, "This campaign has no town now.");
  return town;
}

function demandRoom({ entries }: Pick<Town, "entries">): void {
  demand(entries.length <= MAX_TOWN_ENTRIES, `A town holds up to ${MAX_TOWN_ENTRIES} entries.`);
}

/** `keepNotes` moves what the GM wrote to the new town. A players' copy of the same town leaves the secrets alone. */
export function setTown({ town: own }: CampaignState, action: { town: Town; keepNotes?: boolean }): CampaignChange {
  let { town } = action;
  if (own && action.keepNotes) town = { ...town, notes: own.notes, secretNotes: own.secretNotes };
  if (own?.id === town.id && !hasSecrets(town)) town = withSecretsOf(town, own);
  demandRoom(town);
  return loggedChange(`Set the story in ${town.name}`, [], { town });
}

/** Adds the entry, or replaces the one with its id. */
export function putTownEntry(state: CampaignState, { entry }: { entry: TownEntry }): CampaignChange {
  const town = townOf(state);
  const named = { ...entry, name: validName(entry.name) };
  const known = town.entries.some(({ id }) => id === entry.id);
  const entries = known ? town.entries.map((old) => (old.id === entry.id ? named : old)) : [...town.entries, named];
  demandRoom({ entries });
  return loggedChange(`${known ? "Changed" : "Added"} in ${town.name}: ${entry.table}`, [], {
    town: { ...town, entries },
  });
}

export function removeTownEntry(state: CampaignState, { entry }: { entry: string }): CampaignChange {
  const town = townOf(state);
  const removed = town.entries.find(({ id }) => id === entry);
  demand(removed, "That entry is already gone.");
  const entries = town.entries.filter((other) => other !== removed);
  return loggedChange(`Removed from ${town.name}: ${removed.table}`, [], { town: { ...town, entries } });
}

export function writeTown(
  state: CampaignState,
  { field, text, edit }: { field: "name" | "notes" | "secretNotes"; text: string; edit: string },
): CampaignChange {
  const town = { ...townOf(state), [field]: field === "name" ? validName(text) : validText(text, PASSAGE_LIMIT) };
  const label = field === "name" ? `Named the town ${town.name}` : `Edited the notes on ${town.name}`;
  return { ...loggedChange(label, [], { town }), edit };
}
