import { demand } from "./change.ts";
import { checked, LINE_LIMIT, PASSAGE_LIMIT } from "./limits.ts";
import { campaignOf, type Table, type TableChange, told } from "./table.ts";

export const HOUSE_RULES = { naturalCriticals: "Natural criticals", noFocusWhileAfraid: "No Focus while afraid" };
export type HouseRule = keyof typeof HOUSE_RULES;

export function nameCampaign(table: Table, { text, edit }: { text: string; edit: string }): TableChange {
  const name = checked(text.trim(), LINE_LIMIT);
  const label = name ? `Named the campaign ${name}` : "Cleared the campaign’s name";
  return { ...told(label, [], { campaign: { ...campaignOf(table), name } }), edit };
}

export const setHouseRule = (table: Table, { rule, on }: { rule: HouseRule; on: boolean }): TableChange =>
  told(`Turned ${on ? "on" : "off"} “${HOUSE_RULES[rule]}”`, [], { campaign: { ...campaignOf(table), [rule]: on } });

export function addNote(_table: Table, { text, sheets }: { text: string; sheets: string[] }): TableChange {
  demand(text.trim(), "The note is empty.");
  return { parts: {}, label: "Added a note", entry: { text: checked(text.trim(), PASSAGE_LIMIT), sheets, note: true } };
}
