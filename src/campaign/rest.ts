import { NO_FOCUS } from "../small-towns/focus.ts";
import { afterDamage } from "../small-towns/health.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { isPlayed, trackOf } from "../small-towns/sheet.ts";
import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import { loggedChange, partyOf } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { hasSpentFocus } from "./focus-dice.ts";
import { atLevel } from "./trackers.ts";

export const HEALING = ["none", "one level", "fully"] as const;

export interface Rest {
  heal: (typeof HEALING)[number];
  clearsFear: boolean;
}

const LEVELS_HEALED = { none: 0, "one level": 1, fully: Infinity };

/** The same sheet if the rest changes nothing, as it never does for the Gone. */
export function afterRest(sheet: Sheet, { heal, clearsFear }: Rest): Sheet {
  const level = afterDamage(trackOf(sheet), sheet.level, -LEVELS_HEALED[heal]);
  const fear = clearsFear ? 0 : sheet.fear;
  const isHealed = level !== sheet.level;
  if (sheet.level === "Gone" || !(isHealed || fear !== sheet.fear || hasSpentFocus(sheet))) return sheet;
  return { ...(isHealed ? atLevel(sheet, level) : sheet), fear, spent: NO_FOCUS };
}

/** Only the players' characters rest. Monsters and townsfolk recover when the GM says. */
export function rest(state: CampaignState, choices: Rest): CampaignChange {
  const before = partyOf(state).filter(isPlayed);
  const after = before.map((sheet) => afterRest(sheet, choices));
  const changed = after.filter((sheet, seat) => sheet !== before[seat]);
  demand(changed.length, "That rest would change nothing.");
  const gains = [
    before.some(({ level }, seat) => level !== after[seat]?.level) && `healed ${choices.heal}`,
    before.some(({ fear }, seat) => fear !== after[seat]?.fear) && "Fear cleared",
    "all Focus back",
  ].filter(Boolean);
  const label = "The party rested";
  const entry = { text: `${label}: ${gains.join(", ")}`, sheets: changed.map(({ id }) => id), story: true };
  return { ...loggedChange(label, changed), entry };
}
