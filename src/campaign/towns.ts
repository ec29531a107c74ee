import type { Town, TownEntry } from "../small-towns/town.ts";
import { withEntry } from "../small-towns/town.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { LINE_LIMIT, MAX_TOWN_ENTRIES, PASSAGE_LIMIT } from "./limits.ts";
import { validName, validText } from "./text-checks.ts";
import type { Typing } from "./typing.ts";
import { typedInto } from "./typing.ts";
import { bothTexts } from "./words.ts";
// The log and the Undo button are in everyone's view, so they name a town's tables but never its entries.

export function townOf({ town }: CampaignState): Town {
  demand(town, "This campaign has no town now.");
  return town;
}

export function withinLimits(town: Town): Town {
  demand(town.entries.length <= MAX_TOWN_ENTRIES, `A town holds up to ${MAX_TOWN_ENTRIES} entries.`);
  return town;
}

/** Moves the story to another town. The notes on the old one come along. */
export function setTown({ town: old }: CampaignState, action: { town: Town }): CampaignChange {
  const town = withinLimits({
    ...action.town,
    notes: bothTexts(old?.notes ?? "", action.town.notes),
    secretNotes: bothTexts(old?.secretNotes ?? "", action.town.secretNotes),
  });
  return loggedChange(`Set the story in ${town.name}`, [], { town });
}

/** Like `setTown`, but a name that was typed and entries that were picked or typed stay, in place of rolled ones. */
export function rollTown(state: CampaignState, { town: rolled }: { town: Town }): CampaignChange {
  const old = state.town;
  if (!old) return setTown(state, { town: rolled });
  const chosen = old.entries.filter(({ dice }) => !dice.length);
  const entries = rolled.entries.filter(({ table }) => !chosen.some((entry) => entry.table === table));
  demand(
    entries.length,
    "You chose all of this town yourself. Reroll its entries one by one, or start another campaign.",
  );
  const { name, suggestedName } = old.suggestedName ? rolled : old;
  const kept = [
    !suggestedName && "name",
    chosen.length && "chosen entries",
    (old.notes || old.secretNotes) && "notes",
  ].filter(Boolean);
  return {
    ...setTown(state, { town: { ...rolled, name, suggestedName, entries: [...chosen, ...entries] } }),
    remark: `${kept.length ? `Kept: your ${kept.join(", ")}. ` : ""}Undo brings the old ${old.name} back.`,
  };
}

/** Adds the entry, or replaces the one with its id. */
export function putTownEntry(state: CampaignState, { entry }: { entry: TownEntry }): CampaignChange {
  const old = townOf(state);
  const town = withinLimits({
    ...old,
    entries: withEntry(old.entries, entry.id, { ...entry, name: validName(entry.name) }),
  });
  const verb = town.entries.length > old.entries.length ? "Added" : "Changed";
  return loggedChange(`${verb} in ${town.name}: ${entry.table}`, [], { town });
}

export function removeTownEntry(state: CampaignState, { entry }: { entry: string }): CampaignChange {
  const old = townOf(state);
  const removed = old.entries.find(({ id }) => id === entry);
  demand(removed, "That entry is already gone.");
  const town = { ...old, entries: withEntry(old.entries, entry, undefined) };
  return { ...loggedChange(`Removed from ${town.name}: ${removed.table}`, [], { town }), deletes: true };
}

function named(town: Town, name: string, suggestedName?: boolean): CampaignChange {
  const renamed = { ...town, name: validName(name), suggestedName };
  return loggedChange(`Named the town ${renamed.name}`, [], { town: renamed });
}

export const suggestName = (state: CampaignState, { name }: { name: string }): CampaignChange =>
  named(townOf(state), name, true);

export function writeTown(
  state: CampaignState,
  { field, ...typing }: Typing & { field: "name" | "notes" | "secretNotes" },
): CampaignChange {
  const town = townOf(state);
  if (field === "name") {
    return typedInto({ label: "The town’s name", stored: town.name, limit: LINE_LIMIT }, typing, (text) =>
      named(town, text),
    );
  }
  const notes = {
    label: "The town’s notes",
    stored: town[field],
    limit: PASSAGE_LIMIT,
    secret: field === "secretNotes",
  };
  return typedInto(notes, typing, (text) =>
    loggedChange(`Edited the notes on ${town.name}`, [], {
      town: { ...town, [field]: validText(text, PASSAGE_LIMIT) },
    }),
  );
}
