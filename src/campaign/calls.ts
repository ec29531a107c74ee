import { INITIATIVE_FOCUSES } from "../small-towns/terms.ts";
import type { Answer, Call, CampaignChange, CampaignState, GroupRoll, Roll } from "./campaign-state.ts";
import { findOnStage, loggedChange, namesOf, sheetOnStage } from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";
import { groupRoll, settleGroup } from "./group-rolls.ts";
import type { RollAction } from "./rolls.ts";

/** Such as "face fear" or "test Run". */
export const askedOf = ({ test }: Pick<Call, "test">): string =>
  test ? (test.focus ? `test ${test.focus}` : "face fear") : "roll initiative";

export const answerOf = ({ id, answers }: Call, sheet: string): Answer | undefined =>
  Object.hasOwn(answers, sheet) && answers[sheet]?.call === id ? answers[sheet] : undefined;

/** Those who are asked, can roll, and have not. */
export const yetToAnswer = (state: CampaignState, call: Call): string[] =>
  call.sheets.filter((id) => !answerOf(call, id) && (findOnStage(state, id)?.level ?? "Gone") !== "Gone");

export function callForRoll(
  state: CampaignState,
  action: Omit<Call, "id" | "answers">,
  { id }: Context,
): CampaignChange {
  const { test, cause, sheets, fighters, turn } = action;
  demand(!state.call, "Finish or call off the last called roll first.");
  demand(sheets.length, "Nobody was chosen.");
  const asked = sheets.map((sheet) => sheetOnStage(state, sheet));
  const text = `Called on ${namesOf(asked)} to ${askedOf(action)}${cause ? ` (${cause.name})` : ""}`;
  return {
    parts: { call: { id, test, cause, sheets, answers: {}, fighters, turn } },
    label: text,
    entry: { text, sheets },
  };
}

function callOf({ call }: CampaignState, id: string): Call {
  demand(call?.id === id, "That roll is no longer called for.");
  return call;
}

/** Initiative is thrown and paid for as a test is, but only its dice are kept. */
export function answerCall(
  state: CampaignState,
  action: { call: string; rolls: RollAction[] },
  context: Context,
): CampaignChange {
  const call = callOf(state, action.call);
  const wished = action.rolls.filter(({ sheet }) => yetToAnswer(state, call).includes(sheet));
  demand(wished.length, "That roll has been made already.");
  const { test = { focus: INITIATIVE_FOCUSES[0], partialPasses: true, costs: "nothing" }, cause } = call;
  const made = groupRoll({ ...state, group: undefined }, { test, cause, rolls: wished }, context);
  const { group, ...spent } = made.parts;
  const { rolls } = group as GroupRoll;
  const diceOf = ({ base, focusDice, fearDice }: Roll) => ({ base, focusDice, fearDice });
  const given = rolls.map((roll) => [
    roll.sheet,
    call.test ? { call: call.id, roll } : { call: call.id, initiative: diceOf(roll) },
  ]);
  const parts = { ...spent, call: { ...call, answers: { ...call.answers, ...Object.fromEntries(given) } } };
  if (call.test) return { ...made, parts };
  const text = `${namesOf(rolls.map(({ sheet }) => sheetOnStage(state, sheet)))} rolled initiative`;
  const initiative = rolls.map((roll) => ({ name: roll.name, rolls: [diceOf(roll)] }));
  return { parts, label: text, entry: { text, sheets: rolls.map(({ sheet }) => sheet), initiative } };
}

/** The answers to a test so far, as if they had been made in one throw. */
export const groupOf = (call: Call): GroupRoll | undefined =>
  call.test && {
    id: call.id,
    test: call.test,
    cause: call.cause,
    rolls: call.sheets.flatMap((sheet) => answerOf(call, sheet)?.roll ?? []),
  };

/** Ends the call, and hands out what failing costs if it `applies`. Starting the fight ends a call for initiative. */
export function settleCall(state: CampaignState, action: { call: string; applies: boolean }): CampaignChange {
  const call = callOf(state, action.call);
  const group = groupOf(call);
  if (!group || !action.applies) return loggedChange("The GM called off the roll", [], { call: undefined });
  const endsTurnOf = call.turn === state.fight?.turn ? call.turn : undefined;
  const change = settleGroup({ ...state, group }, { group: group.id, applies: true, endsTurnOf });
  const { group: _, ...parts } = change.parts;
  return { ...change, parts: { ...parts, call: undefined } };
}
