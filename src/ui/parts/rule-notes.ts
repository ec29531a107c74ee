import type { HouseRule } from "../../campaign/settings.ts";
export const HOUSE_RULE_NOTES: Record<HouseRule, string> = {
  naturalCriticals:
    "Only double 1 and double 6 on the 2d6 are critical, whatever the total. Someone Down still fails critically on 4 or less.",
  noFocusWhileAfraid: "While you hold Fear, Focus dice can only be spent on removing it.",
};

export const GENTLER_NOTE = "Outside a Conflict, suffering a status that you already have does nothing.";
