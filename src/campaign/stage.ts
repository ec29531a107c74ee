import { isPlayed } from "../small-towns/sheet.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange, namesOf, sheetOf } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { leaving } from "./fights.ts";
import { demandNoWaitingHit } from "./rolls.ts";
import { sheetsPresent } from "./trackers.ts";
export function bringOnStage(state: CampaignState, action: { sheets: string[] }): CampaignChange {
  const entering = sheetsPresent(state, action.sheets).filter(({ offstage }) => offstage);
  demand(entering.length, "They are on stage already.");
  return loggedChange(
    `${namesOf(entering)} came on stage`,
    entering.map((sheet) => ({ ...sheet, offstage: undefined })),
  );
}

export function sendOffstage(state: CampaignState, action: { sheet: string }): CampaignChange {
  const sheet = sheetOf(state, action.sheet);
  demand(!isPlayed(sheet), "Only monsters and townsfolk go offstage.");
  demand(!sheet.offstage, `${sheet.name} is offstage already.`);
  const { felt, group } = state;
  demand(!group?.rolls.some((one) => one.sheet === sheet.id), "Apply or dismiss the last group roll first.");
  const isOnFelt = felt?.sheet === sheet.id || felt?.aim?.target === sheet.id;
  if (isOnFelt) demandNoWaitingHit(state);
  const parts = isOnFelt ? { felt: undefined } : {};
  return leaving(state, sheet, loggedChange(`${sheet.name} went offstage`, [{ ...sheet, offstage: true }], parts));
}
