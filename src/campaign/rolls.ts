import type { Focus } from "../small-towns/focus.ts";
import { levelName, rollableFocus, type Sheet, spendFocus } from "../small-towns/sheet.ts";
import type { Choices, Dice } from "../small-towns/test.ts";
import { outcomeOf } from "../small-towns/test.ts";
import {
  type Aim,
  type CampaignChange,
  type CampaignState,
  type Roll,
  settingsOf,
  sheetOnStage,
  sheetPart,
  sheetParts,
} from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";

/** `fearDice` may hold spares: only as many count as the roller holds when the roll is saved. */
export interface RollAction extends Dice, Choices {
  sheet: string;
  typed: boolean;
  facingFear?: boolean;
  aim?: Aim;
}

export const goneMessage = (sheet: Sheet): string => `${sheet.name} is ${levelName(sheet)} and cannot roll.`;

export function afterUsingFocus(state: CampaignState, sheet: Sheet, focus: Focus | undefined, count: number): Sheet {
  demand(sheet.level !== "Gone", goneMessage(sheet));
  const usable = focus ? rollableFocus(sheet, focus, settingsOf(state).noFocusWhileAfraid) : 0;
  demand(count <= usable, `${sheet.name} no longer has that many ${focus ?? "Focus"} dice to roll.`);
  return spendFocus(sheet, focus, count);
}

/** An attack that hit, and has been neither applied nor dismissed. */
export const waitingHit = ({ felt }: CampaignState): Roll | undefined =>
  felt?.aim?.target && !felt.settled && !outcomeOf(felt).endsWith("Failure") ? felt : undefined;

export function demandNoWaitingHit(state: CampaignState): void {
  demand(!waitingHit(state), `Apply or dismiss ${state.felt?.name}’s hit first.`);
}

function describe(state: CampaignState, { name, facingFear, aim }: Roll): string {
  if (facingFear) return `${name} faced fear`;
  if (!aim) return `${name} rolled`;
  return `${name} attacked ${aim.target ? `${sheetOnStage(state, aim.target).name} ` : ""}(${aim.weapon.toLowerCase()})`;
}

export function roll(
  state: CampaignState,
  action: RollAction,
  { id, plays }: Context,
  amendment?: Roll["amendment"],
): CampaignChange {
  if (!amendment) demandNoWaitingHit(state);
  const { base, focusDice, focus, specialty, modifier, typed, facingFear, aim } = action;
  const sheet = sheetOnStage(state, action.sheet);
  demand(sheet.level !== "Gone", goneMessage(sheet));
  demand(!facingFear || !focusDice.length, "Focus dice cannot be used to face fear.");
  demand(action.fearDice.length >= sheet.fear, `${sheet.name} has gained Fear since those dice were entered.`);
  demand(aim?.target !== sheet.id, `${sheet.name} is the target of that attack.`);
  const charged = afterUsingFocus(state, sheet, focus, focusDice.length);
  const felt: Roll = {
    id,
    sheet: sheet.id,
    name: sheet.name,
    level: sheet.level,
    naturalCriticals: settingsOf(state).naturalCriticals,
    base,
    focusDice,
    fearDice: action.fearDice.slice(0, sheet.fear),
    modifier,
    typed,
    ...(focusDice.length > 0 && { focus }),
    ...(levelName(sheet) !== sheet.level && { levelLabel: levelName(sheet) }),
    ...(specialty && { specialty }),
    ...(facingFear && { facingFear }),
    ...(aim && { aim }),
    ...(amendment && { amendment }),
    // At someone else's table, the harm is the GM's to apply.
    ...(aim?.target && plays && { settled: true }),
  };
  const text = describe(state, felt);
  return {
    parts: { felt, ...(charged !== sheet && sheetParts([charged])) },
    label: text,
    entry: { text, sheets: aim?.target ? [sheet.id, aim.target] : [sheet.id], roll: felt },
  };
}

roll.reads = ({ sheet, aim }: RollAction): string[] => [
  "campaign",
  "felt",
  sheetPart(sheet),
  ...(aim?.target ? [sheetPart(aim.target)] : []),
];

/** The felt once what its roll offered has been taken up, which can happen only once. */
export function withOfferTaken({ felt }: CampaignState, roll: string | undefined): CampaignState {
  if (!roll) return {};
  demand(felt?.id === roll && !felt.settled, "That roll has already been dealt with.");
  return { felt: { ...felt, settled: true } };
}
