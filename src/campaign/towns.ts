import { TOWN_TABLES } from "../small-towns/terms.ts";
import type { Town, TownEntry } from "../small-towns/town.ts";
import { isAmong } from "../small-towns/town.ts";
import { PREMISE_DRAWS, premiseOf } from "../small-towns/town-premise.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { LINE_LIMIT, MAX_TOWN_ENTRIES, PASSAGE_LIMIT } from "./limits.ts";
import { validName, validText } from "./text-checks.ts";
import { entryWords, TOWN_FIELDS } from "./town-words.ts";
import type { Typing } from "./typing.ts";
import { typedInto } from "./typing.ts";
import { bothTexts } from "./words.ts";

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
    ...(old?.retracted && { retracted: old.retracted }),
  });
  return loggedChange(`Set the story in ${town.name}`, [], { town });
}

/** The rolled entries that are still wanted once the `chosen` ones have taken their places. */
const stillWanted = (rolled: TownEntry[], chosen: TownEntry[]): TownEntry[] =>
  TOWN_TABLES.flatMap((table) => {
    const inTable = (entries: TownEntry[]): TownEntry[] => entries.filter((entry) => entry.table === table);
    const room = Math.max(0, inTable(rolled).length - inTable(chosen).length);
    return inTable(rolled)
      .filter((entry) => !isAmong(chosen, entry))
      .slice(0, room);
  });

/** Like `setTown`, but what was typed stays, and entries that were picked or written on stay in place of rolled ones. */
export function rollTown(state: CampaignState, { town: rolled }: { town: Town }): CampaignChange {
  const old = state.town;
  if (!old) return setTown(state, { town: rolled });
  const chosen = old.entries.filter((entry) => !entry.dice.length || entryWords(entry).length);
  const entries = stillWanted(rolled.entries, chosen);
  const premise = old.premise || undefined;
  demand(
    entries.length,
    "You chose all of this town yourself. Reroll its entries one by one, or start another campaign.",
  );
  const { name, suggestedName } = old.suggestedName ? rolled : old;
  const kept = [
    !suggestedName && "name",
    chosen.length && "chosen entries",
    premise && "premise",
    (old.notes || old.secretNotes) && "notes",
  ].filter(Boolean);
  return {
    ...setTown(state, { town: { ...rolled, name, suggestedName, premise, entries: [...chosen, ...entries] } }),
    remark: `${kept.length ? `Kept: your ${kept.join(", ")}. ` : ""}Undo brings the old ${old.name} back.`,
  };
}

function named(town: Town, name: string, suggestedName?: boolean): CampaignChange {
  const renamed = { ...town, name: validName(name), suggestedName };
  return loggedChange(`Named the town ${renamed.name}`, [], { town: renamed });
}

export const suggestName = (state: CampaignState, { name }: { name: string }): CampaignChange =>
  named(townOf(state), name, true);

export function suggestPremise(state: CampaignState): CampaignChange {
  const old = townOf(state);
  const town = { ...old, premise: undefined, premiseDraw: ((old.premiseDraw ?? 0) + 1) % PREMISE_DRAWS };
  return loggedChange(`Drew a new premise for ${town.name}`, [], { town });
}

export function writeTown(
  state: CampaignState,
  { field, ...typing }: Typing & { field: keyof typeof TOWN_FIELDS },
): CampaignChange {
  const town = townOf(state);
  const stored = field === "premise" ? premiseOf(town) : town[field];
  const limit = field === "name" ? LINE_LIMIT : PASSAGE_LIMIT;
  return typedInto({ ...TOWN_FIELDS[field], stored, limit }, typing, (text) =>
    field === "name"
      ? named(town, text)
      : loggedChange(`Edited the notes on ${town.name}`, [], { town: { ...town, [field]: validText(text, limit) } }),
  );
}
