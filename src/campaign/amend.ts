import { CHART } from "../small-towns/chart.ts";
import { type Sheet, spendFocus } from "../small-towns/sheet.ts";
import { type Choices, type Dice, MAX_FEAR } from "../small-towns/test.ts";
import type { Aim, CampaignChange, CampaignState, ExtraDice, FirstRoll, Roll } from "./campaign-state.ts";
import { findOnStage, findSheet, settingsOf, sheetOf, sheetParts } from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";
import { roll } from "./rolls.ts";
import { type Corrections, typedPlaces, withCorrections, withMoreDice } from "./typed-dice.ts";

/** `focusDice` and `fearDice` are only the dice that the roll lacks, and `typed` says where those came from. */
interface AmendAction extends ExtraDice, Choices {
  roll: string;
  sheet: string;
  focusCount: number;
  /** How many Fear dice the roll should have had, whatever its roller holds by now. */
  fear: number;
  typed: boolean;
  corrections?: Corrections;
  /** Another target or weapon, for an attack whose harm has not been dealt. */
  newAim?: Aim;
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const withMoreFear = (sheet: Sheet, more: number): Sheet => ({ ...sheet, fear: clamp(sheet.fear + more, 0, MAX_FEAR) });

const firstRollOf = ({ id, sheet, level, fearDice, amendment }: Roll): FirstRoll =>
  amendment?.first ?? { id, sheet, level, fear: clamp(fearDice.length - (amendment?.fearAdded ?? 0), 0, MAX_FEAR) };

/** A sheet as it stood when the dice were thrown. That is known of those who rolled; anyone else is taken as they are. */
export function asWhenRolled(sheet: Sheet, felt: Roll): Sheet {
  if (sheet.id !== felt.sheet) {
    const { sheet: firstRoller, level, fear } = firstRollOf(felt);
    return sheet.id === firstRoller ? { ...sheet, level, fear } : sheet;
  }
  const { focus, focusDice, level } = felt;
  const refunded = { ...spendFocus(sheet, focus, -focusDice.length), level, fear: felt.fearDice.length };
  if (!focus) return refunded;
  // The dice that lie there were allowed, even if the rating has been lowered since.
  const rating = Math.max(sheet.ratings[focus], focusDice.length + CHART[level].focusPenalty + refunded.spent[focus]);
  return { ...refunded, ratings: { ...sheet.ratings, [focus]: rating } };
}

/** With those that an amendment dropped, so that amending back cannot reroll them. */
export const diceThrown = ({ base, focusDice, fearDice, amendment }: Roll): Dice => ({
  base,
  focusDice: [...focusDice, ...(amendment?.dropped?.focusDice ?? [])],
  fearDice: [...fearDice, ...(amendment?.dropped?.fearDice ?? [])],
});

/** An amendment that changes nothing, for a caller to change one thing in. */
export const unamended = (felt: Roll): AmendAction => ({
  roll: felt.id,
  sheet: felt.sheet,
  focus: felt.focus,
  focusCount: felt.focusDice.length,
  fear: felt.fearDice.length,
  specialty: felt.specialty,
  modifier: felt.modifier,
  focusDice: [],
  fearDice: [],
  typed: false,
});

/** The roller as they are now, moved only by the difference between the roll and its amendment. */
function charged(roller: Sheet, felt: Roll, action: AmendAction): Sheet {
  const paid = roller.id === felt.sheet ? felt.focusDice.length : 0;
  const focused =
    action.focus === felt.focus
      ? spendFocus(roller, felt.focus, action.focusCount - paid)
      : spendFocus(spendFocus(roller, felt.focus, -paid), action.focus, action.focusCount);
  return withMoreFear(focused, action.fear - asWhenRolled(roller, felt).fear);
}

/** Someone who turns out not to have rolled gets back their Focus dice, and loses any Fear that amending gave them. */
const released = (sheet: Sheet, { focus, focusDice, amendment }: Roll): Sheet =>
  withMoreFear(spendFocus(sheet, focus, -focusDice.length), -(amendment?.fearAdded ?? 0));

/** The campaign that the amended roll is made in: as it is, but for the roller and the rules that the dice fell under. */
function stateWhenRolled(state: CampaignState, felt: Roll, action: AmendAction): CampaignState {
  const roller = { ...asWhenRolled(sheetOf(state, action.sheet), felt), fear: action.fear };
  const settings = settingsOf(state);
  const wasAllowed = felt.focusDice.length > 0 && felt.fearDice.length > 0;
  const noFocusWhileAfraid = settings.noFocusWhileAfraid && !wasAllowed;
  const campaign = { ...settings, naturalCriticals: felt.naturalCriticals, noFocusWhileAfraid };
  return { ...state, ...sheetParts([roller]), campaign };
}

export function amend(state: CampaignState, action: AmendAction, context: Context): CampaignChange {
  const { felt } = state;
  demand(felt?.id === action.roll, "That is no longer the latest roll, so it cannot be amended.");
  const thrown = withCorrections(diceThrown(felt), typedPlaces(felt), action.corrections);
  const { dice, added, places } = withMoreDice(thrown, action, { focusDice: action.focusCount, fearDice: action.fear });
  const roller = sheetOf(state, action.sheet);
  const after = charged(roller, felt, action);
  const fearAddedBefore = roller.id === felt.sheet ? (felt.amendment?.fearAdded ?? 0) : 0;
  const amendment = {
    first: firstRollOf(felt),
    fearAdded: clamp(fearAddedBefore + after.fear - roller.fear, -MAX_FEAR, MAX_FEAR),
    rolled: action.typed ? [] : added,
    typedPlaces: [...typedPlaces(felt), ...(action.typed ? places : [])],
    dropped: { focusDice: dice.focusDice.slice(action.focusCount), fearDice: dice.fearDice.slice(action.fear) },
  };
  demand(!action.newAim || (felt.aim && !felt.settled), "That roll has already been dealt with.");
  const aim = action.newAim ?? felt.aim;
  const again = {
    ...action,
    ...dice,
    focusDice: dice.focusDice.slice(0, action.focusCount),
    typed: felt.typed || (action.typed && added.length > 0),
    facingFear: felt.facingFear,
    aim: aim && { ...aim, target: findOnStage(state, aim.target)?.id },
  };
  const { parts, entry } = roll(stateWhenRolled(state, felt, action), again, context, amendment);
  const mistaken = roller.id === felt.sheet ? undefined : findSheet(state, felt.sheet);
  const sheets = (mistaken ? [after, released(mistaken, felt)] : [after]).filter(
    (sheet) => JSON.stringify(sheet) !== JSON.stringify(findSheet(state, sheet.id)),
  );
  return {
    parts: { ...sheetParts(sheets), felt: felt.settled ? { ...(parts.felt as Roll), settled: true } : parts.felt },
    label: "Amended the roll",
    entry,
    amends: felt.id,
  };
}
