import type { Focus } from "../small-towns/focus.ts";
import { FOCUSES, NO_FOCUS } from "../small-towns/focus.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { spendFocus, usableFocus } from "../small-towns/sheet.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange, namesOf, sheetOf } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { sheetsPresent } from "./trackers.ts";
export function buyOffFear(
  state: CampaignState,
  { sheet: id, focus }: { sheet: string; focus: Focus },
): CampaignChange {
  const sheet = sheetOf(state, id);
  demand(sheet.fear, `${sheet.name} holds no Fear.`);
  demand(usableFocus(sheet, focus), `${sheet.name} has no ${focus} die to spend.`);
  const calmer = { ...spendFocus(sheet, focus, 1), fear: sheet.fear - 1 };
  return loggedChange(`${sheet.name} spent a ${focus} die to lose Fear (now ${calmer.fear})`, [calmer]);
}

/** For a die that was used away from the tray. */
export function markSpent(state: CampaignState, { sheet: id, focus }: { sheet: string; focus: Focus }): CampaignChange {
  const sheet = sheetOf(state, id);
  demand(usableFocus(sheet, focus), `${sheet.name} has no ${focus} die to spend.`);
  return loggedChange(`${sheet.name} spent a ${focus} die`, [spendFocus(sheet, focus, 1)]);
}

export const hasSpentFocus = (sheet: Sheet): boolean => FOCUSES.some((focus) => sheet.spent[focus]);

/** One die of `focus`, or every die when none is named. */
export function giveBack(state: CampaignState, { sheets, focus }: { sheets: string[]; focus?: Focus }): CampaignChange {
  const changed = sheetsPresent(state, sheets)
    .filter((sheet) => (focus ? sheet.spent[focus] : hasSpentFocus(sheet)))
    .map((sheet) => (focus ? spendFocus(sheet, focus, -1) : { ...sheet, spent: NO_FOCUS }));
  demand(changed.length, "No Focus dice are spent.");
  return loggedChange(`${namesOf(changed)} got ${focus ? `a ${focus} die` : "all Focus dice"} back`, changed);
}
