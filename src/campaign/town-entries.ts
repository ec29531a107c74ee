import type { Town, TownEntry } from "../small-towns/town.ts";
import { findEntry, fullNameOf, isAmong, isKnown, withEntry } from "../small-towns/town.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { LINE_LIMIT, PASSAGE_LIMIT } from "./limits.ts";
import { toggled } from "./sheets.ts";
import { validName, validText } from "./text-checks.ts";
import type { EntryField } from "./town-words.ts";
import { aboutEntryField } from "./town-words.ts";
import { townOf, withinLimits } from "./towns.ts";
import type { Typing } from "./typing.ts";
import { typedInto } from "./typing.ts";

function entryOf(state: CampaignState, id: string): TownEntry {
  const entry = findEntry(townOf(state), id);
  demand(entry, "That entry is already gone.");
  return entry;
}

/** The log and the Undo button are in everyone's view, so they name an entry's table and never the entry. */
function changing(town: Town, verb: string, { id, table }: TownEntry, to: TownEntry | undefined): CampaignChange {
  const changed = withinLimits({ ...town, entries: withEntry(town.entries, id, to) });
  return loggedChange(`${verb} ${town.name}: ${table}`, [], { town: changed });
}

/** Adds the entry, or replaces the one with its id. What replaces a secret is a secret. */
export function putTownEntry(state: CampaignState, action: { entry: TownEntry }): CampaignChange {
  const town = townOf(state);
  const old = findEntry(town, action.entry.id);
  const entry = { ...action.entry, name: validName(action.entry.name), ...(old && !isKnown(old) && { known: false }) };
  demand(!isAmong(town.entries, entry), "The town has that one already.");
  return changing(town, old ? "Changed in" : "Added in", entry, entry);
}

export const removeTownEntry = (state: CampaignState, action: { entry: string }): CampaignChange => ({
  ...changing(townOf(state), "Removed from", entryOf(state, action.entry), undefined),
  deletes: true,
});

export function suggestEntryTitle(state: CampaignState, action: { entry: string; title: string }): CampaignChange {
  const entry = entryOf(state, action.entry);
  const named = { ...entry, title: validName(action.title), suggestedTitle: true };
  return changing(townOf(state), "Renamed in", entry, named);
}

export function writeTownEntry(
  state: CampaignState,
  { entry: id, field, ...typing }: Typing & { entry: string; field: EntryField },
): CampaignChange {
  const entry = entryOf(state, id);
  const limit = field === "title" ? LINE_LIMIT : PASSAGE_LIMIT;
  return typedInto({ ...aboutEntryField(entry, field), stored: entry[field] ?? "", limit }, typing, (text) =>
    changing(townOf(state), "Edited in", entry, {
      ...entry,
      [field]: validText(text, limit),
      ...(field === "title" && { suggestedTitle: undefined }),
    }),
  );
}

export function setEntryKnown(state: CampaignState, action: { entry: string; known: boolean }): CampaignChange {
  const { known } = action;
  const entry = entryOf(state, action.entry);
  demand(isKnown(entry) !== known, known ? "The players know that already." : "That is a secret already.");
  const town = { ...townOf(state), retracted: toggled(townOf(state).retracted ?? [], entry.id, !known) };
  const change = changing(town, known ? "Revealed in" : "Made secret in", entry, { ...entry, known });
  return known
    ? { ...change, entry: { text: `Revealed: ${fullNameOf(entry)}`, sheets: [entry.id], story: true } }
    : change;
}
