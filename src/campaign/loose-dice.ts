import type { LooseRoll } from "../dice/loose.ts";
import { looseNotation } from "../dice/loose.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";

const RECENT_HANDFULS = 6;

export function loose(state: CampaignState, { roll }: { roll: LooseRoll }): CampaignChange {
  const notation = looseNotation(roll);
  const others = (state.loose ?? []).filter((recent) => looseNotation(recent) !== notation);
  const text = `Rolled ${notation}`;
  return {
    parts: { loose: [roll, ...others].slice(0, RECENT_HANDFULS) },
    label: text,
    entry: { text, sheets: [], loose: roll },
  };
}
