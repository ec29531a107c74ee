import { afterDamage, isBetter, type Level } from "../small-towns/health.ts";
import { levelName, type Sheet, trackOf } from "../small-towns/sheet.ts";
import { MAX_FEAR } from "../small-towns/test.ts";
import {
  type CampaignChange,
  type CampaignState,
  findSheet,
  loggedChange,
  namesOf,
  sheetOf,
  sheetPart,
} from "./campaign-state.ts";
import { demand } from "./change.ts";
import { waitingHit, withOfferTaken } from "./rolls.ts";

export function atLevel(sheet: Sheet, level: Level): Sheet {
  demand(trackOf(sheet).includes(level), `${sheet.name} has no ${level} level.`);
  return { ...sheet, level, levelBeforeAgeChange: undefined };
}

export const describeLevelChange = (sheet: Sheet, level: Level): string =>
  level === sheet.level
    ? `${sheet.name} stayed ${levelName(sheet)}`
    : `${sheet.name} went from ${levelName(sheet)} to ${levelName(sheet, level)}`;

/** Harm that is marked by hand stands for a hit that was waiting, which must not be offered as well. */
export function hitTakenBy(state: CampaignState, victim: string): CampaignState {
  const hit = waitingHit(state);
  return withOfferTaken(state, hit?.aim?.target === victim ? hit.id : undefined);
}

export function setLevel(state: CampaignState, { sheet: id, level }: { sheet: string; level: Level }): CampaignChange {
  const sheet = sheetOf(state, id);
  demand(level !== sheet.level, `${sheet.name} is already ${levelName(sheet)}.`);
  const dealt = isBetter(sheet.level, level) ? hitTakenBy(state, id) : {};
  return loggedChange(describeLevelChange(sheet, level), [atLevel(sheet, level)], dealt);
}

/** Negative damage heals. */
export function damage(state: CampaignState, action: { sheet: string; amount: number }): CampaignChange {
  const sheet = sheetOf(state, action.sheet);
  return setLevel(state, { sheet: sheet.id, level: afterDamage(trackOf(sheet), sheet.level, action.amount) });
}

damage.reads = ({ sheet }: { sheet: string }): string[] => ["felt", sheetPart(sheet)];

export const sheetsPresent = (state: CampaignState, ids: readonly string[]): Sheet[] =>
  ids.flatMap((id) => findSheet(state, id) ?? []);

/** `roll` names the roll whose offer of a Fear die this accepts. */
export function fear(
  state: CampaignState,
  action: { sheets: string[]; amount: number; roll?: string },
): CampaignChange {
  const changed = sheetsPresent(state, action.sheets).flatMap((sheet) => {
    const held = Math.min(MAX_FEAR, Math.max(0, sheet.fear + action.amount));
    return held === sheet.fear ? [] : { ...sheet, fear: held };
  });
  const [first, second] = changed;
  demand(first, action.amount > 0 ? `Fear stops at ${MAX_FEAR}.` : "There is no Fear to remove.");
  const verb = action.amount > 0 ? "gained" : action.amount < -1 ? "lost all" : "lost";
  const text = `${namesOf(changed)} ${verb} Fear${second ? "" : ` (now ${first.fear})`}`;
  return loggedChange(text, changed, withOfferTaken(state, action.roll));
}

fear.reads = ({ sheets }: { sheets: string[] }): string[] => ["felt", ...sheets.map(sheetPart)];
