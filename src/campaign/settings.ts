import { type CampaignChange, type CampaignState, loggedChange, settingsOf } from "./campaign-state.ts";
import { LINE_LIMIT } from "./limits.ts";
import { validText } from "./text-checks.ts";
import type { Typing } from "./typing.ts";
import { typedInto } from "./typing.ts";

export const HOUSE_RULES = { naturalCriticals: "Natural criticals", noFocusWhileAfraid: "No Focus while afraid" };
export type HouseRule = keyof typeof HOUSE_RULES;

export function nameCampaign(state: CampaignState, typing: Typing): CampaignChange {
  const settings = settingsOf(state);
  return typedInto({ label: "The campaign’s name", stored: settings.name, limit: LINE_LIMIT }, typing, (text) => {
    const name = validText(text.trim(), LINE_LIMIT);
    const label = name ? `Named the campaign ${name}` : "Cleared the campaign’s name";
    return loggedChange(label, [], { campaign: { ...settings, name } });
  });
}

export const setHouseRule = (state: CampaignState, { rule, on }: { rule: HouseRule; on: boolean }): CampaignChange =>
  loggedChange(`Turned ${on ? "on" : "off"} “${HOUSE_RULES[rule]}”`, [], {
    campaign: { ...settingsOf(state), [rule]: on },
  });
