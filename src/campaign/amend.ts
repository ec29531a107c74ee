import { spendFocus } from "../small-towns/sheet.ts";
import type { Choices } from "../small-towns/test.ts";
import { MAX_FEAR } from "../small-towns/test.ts";
import type { CampaignChange, CampaignState, ExtraDice, Roll } from "./campaign-state.ts";
import { findSheet, sheetOf, sheetPart, sheetParts } from "./campaign-state.ts";
import type { Context } from "./change.ts";
import { demand } from "./change.ts";
import { roll } from "./rolls.ts";

/** `focusDice` and `fearDice` are only the dice that the first roll lacks. */
interface AmendAction extends ExtraDice, Choices {
  roll: string;
  sheet: string;
  focusCount: number;
  fear: number;
  typed: boolean;
}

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
