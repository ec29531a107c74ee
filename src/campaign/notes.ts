import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { PASSAGE_LIMIT, validText } from "./limits.ts";
export function addNote(_state: CampaignState, { text, sheets }: { text: string; sheets: string[] }): CampaignChange {
  demand(text.trim(), "The note is empty.");
  return {
    parts: {},
    label: "Added a note",
    entry: { text: validText(text.trim(), PASSAGE_LIMIT), sheets, note: true },
  };
}
