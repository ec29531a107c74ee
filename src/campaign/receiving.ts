import { keepingLook } from "../small-towns/looks.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import type { Town } from "../small-towns/town.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange, sheetPart, sheetParts } from "./campaign-state.ts";
import { demand } from "./change.ts";
import type { Sides } from "./differences.ts";
import { mergedSheet } from "./sheet-differences.ts";
import { addSheets, backOnTrack, editableSheet } from "./sheets.ts";
import { mergedTown } from "./town-differences.ts";
import { townOf, withinLimits } from "./towns.ts";
/** Adds a sheet from another phone. If it needs a number here, it still goes back under its own name. */
export function receiveSheet(state: CampaignState, { sheet }: { sheet: Sheet }): CampaignChange {
  const change = addSheets(state, { sheets: [{ ...keepingLook(sheet), renamedFrom: undefined }] });
  const added = change.parts[sheetPart(sheet.id)] as Sheet;
  if (added.name === sheet.name.trim()) return change;
  return {
    ...change,
    parts: sheetParts([{ ...added, renamedFrom: sheet.name }]),
    remark: `You have a ${sheet.name} already, so the new one is ${added.name}.`,
  };
}

/** Takes the chosen fields from another phone's copy of a sheet that is already here. */
export function updateSheet(
  state: CampaignState,
  { received, sides }: { received: Sheet; sides: Sides },
): CampaignChange {
  const sheet = backOnTrack(mergedSheet(editableSheet(state, received.id), received, sides));
  return loggedChange(`Updated ${sheet.name} from a shared copy`, [sheet]);
}

export function updateTown(
  state: CampaignState,
  { received, sides }: { received: Town; sides: Sides },
): CampaignChange {
  const own = townOf(state);
  demand(own.id === received.id, "This campaign has another town now.");
  const town = withinLimits(mergedTown(own, received, sides));
  return loggedChange(`Updated ${town.name} from a shared copy`, [], { town });
}
