import { type LooseRoll, looseNotation } from "../dice/loose.ts";
import type { Focus } from "../small-towns/focus.ts";
import { levelName, rollableFocus, type Sheet, spendFocus } from "../small-towns/sheet.ts";
import { type Choices, type Dice, MAX_FEAR } from "../small-towns/test.ts";
import {
  type Aim,
  type CampaignChange,
  type CampaignState,
  type ExtraDice,
  findSheet,
  type Roll,
  settingsOf,
  sheetOf,
  sheetPart,
  sheetParts,
} from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";

/** `fearDice` may hold spares: only as many count as the roller holds when the roll is saved. */
interface RollAction extends Dice, Choices {
  sheet: string;
  typed: boolean;
  facingFear?: boolean;
  aim?: Aim;
}

/** `focusDice` and `fearDice` are only the dice that the first roll lacks. */
interface AmendAction extends ExtraDice, Choices {
  roll: string;
  sheet: string;
  focusCount: number;
  fear: number;
  typed: boolean;
}

const RECENT_HANDFULS = 6;

export const goneMessage = (sheet: Sheet): string => `${sheet.name} is ${levelName(sheet)} and cannot roll.`;

export function afterUsingFocus(state: CampaignState, sheet: Sheet, focus: Focus | undefined, count: number): Sheet {
  demand(sheet.level !== "Gone", goneMessage(sheet));
  const usable = focus ? rollableFocus(sheet, focus, settingsOf(state).noFocusWhileAfraid) : 0;
  demand(count <= usable, `${sheet.name} no longer has that many ${focus ?? "Focus"} dice to roll.`);
  return spendFocus(sheet, focus, count);
}

function describe(state: CampaignState, { name, facingFear, aim }: Roll): string {
  if (facingFear) return `${name} faced fear`;
  if (!aim) return `${name} rolled`;
  return `${name} attacked ${sheetOf(state, aim.target).name} (${aim.weapon.toLowerCase()})`;
}

export function roll(
  state: CampaignState,
  action: RollAction,
  { id }: Context,
  amendment?: Roll["amendment"],
): CampaignChange {
  const { base, focusDice, focus, specialty, modifier, typed, facingFear, aim } = action;
  const sheet = sheetOf(state, action.sheet);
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
    ...(specialty && { specialty }),
    ...(facingFear && { facingFear }),
    ...(aim && { aim }),
    ...(amendment && { amendment }),
  };
  const text = describe(state, felt);
  return {
    parts: { felt, ...(charged !== sheet && sheetParts([charged])) },
    label: text,
    entry: { text, sheets: aim ? [sheet.id, aim.target] : [sheet.id], roll: felt },
  };
}

roll.reads = ({ sheet, aim }: RollAction): string[] => [
  "campaign",
  "felt",
  sheetPart(sheet),
  ...(aim ? [sheetPart(aim.target)] : []),
];

/** The state with the roll's Focus dice given back, and any Fear that amending it added taken off. */
export function beforeRoll(state: CampaignState, felt: Roll): CampaignState {
  const roller = findSheet(state, felt.sheet);
  if (!roller) return state;
  const fear = Math.min(MAX_FEAR, Math.max(0, roller.fear - (felt.amendment?.fearAdded ?? 0)));
  return { ...state, ...sheetParts([{ ...spendFocus(roller, felt.focus, -felt.focusDice.length), fear }]) };
}

/** With those that an amendment dropped, so that amending back cannot reroll them. */
export const diceThrown = ({ focusDice, fearDice, amendment }: Roll): ExtraDice => ({
  focusDice: [...focusDice, ...(amendment?.dropped?.focusDice ?? [])],
  fearDice: [...fearDice, ...(amendment?.dropped?.fearDice ?? [])],
});

export function amend(state: CampaignState, action: AmendAction, context: Context): CampaignChange {
  const { felt } = state;
  demand(felt?.id === action.roll && context.latest === felt.id, "Only the latest action can be amended.");
  const refunded = beforeRoll(state, felt);
  const sheet = sheetOf(refunded, action.sheet);
  const corrected = { ...refunded, ...sheetParts([{ ...sheet, fear: action.fear }]) };
  const thrown = diceThrown(felt);
  const focusDice = [...thrown.focusDice, ...action.focusDice].slice(0, action.focusCount);
  demand(focusDice.length === action.focusCount, "A Focus die is missing.");
  const { base, facingFear, aim } = felt;
  const fearDice = [...thrown.fearDice, ...action.fearDice];
  const typed = felt.typed || action.typed;
  const change = roll(corrected, { ...action, base, focusDice, fearDice, typed, facingFear, aim }, context, {
    fearAdded: action.fear - sheet.fear,
    rolled: action.typed ? [] : [...action.focusDice, ...action.fearDice],
    dropped: { focusDice: thrown.focusDice.slice(action.focusCount), fearDice: thrown.fearDice.slice(action.fear) },
  });
  const touched = [felt.sheet, sheet.id].flatMap((id) => corrected[sheetPart(id)] ?? []);
  return { ...change, parts: { ...sheetParts(touched), ...change.parts }, label: "Amended the roll", amends: true };
}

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

/** The felt once what its roll offered has been taken up, which can happen only once. */
export function withOfferTaken({ felt }: CampaignState, roll: string | undefined): CampaignState {
  if (!roll) return {};
  demand(felt?.id === roll && !felt.settled, "That roll has already been dealt with.");
  return { felt: { ...felt, settled: true } };
}
