import { withDieRerolled } from "../dice/handful.ts";
import type { LooseRoll } from "../dice/loose.ts";
import { looseNotation } from "../dice/write-notation.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";

const RECENT_HANDFULS = 6;

function landed(state: CampaignState, roll: LooseRoll, text: string): CampaignChange {
  const notation = looseNotation(roll);
  const others = (state.loose ?? []).filter((recent) => looseNotation(recent) !== notation);
  return {
    parts: { loose: [roll, ...others].slice(0, RECENT_HANDFULS) },
    label: text,
    entry: { text, sheets: [], loose: roll },
  };
}

export const loose = (state: CampaignState, { roll }: { roll: LooseRoll }, { id }: Context): CampaignChange =>
  landed(state, { ...roll, id }, `Rolled ${looseNotation(roll)}`);

/** `roll` is the id of the handful that the player saw, and `die` an index into its dice. */
export function rerollLoose(
  state: CampaignState,
  action: { roll?: string; die: number; face: number; typed: boolean },
): CampaignChange {
  const [last] = state.loose ?? [];
  const die = last?.dice[action.die];
  demand(last && die && last.id === action.roll, "Those dice have been picked up since.");
  const roll = { ...withDieRerolled(last, action.die, action.face), typed: last.typed || action.typed };
  return landed(state, roll, `Rerolled a d${die.sides} in ${looseNotation(roll)}, from ${die.face} to ${action.face}`);
}
