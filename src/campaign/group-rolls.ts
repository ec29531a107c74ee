import { afterDamage } from "../small-towns/health.ts";
import { type CalledTest, type Sheet, trackOf } from "../small-towns/sheet.ts";
import { MAX_FEAR, outcomeOf, succeeded } from "../small-towns/test.ts";
import type { CampaignChange, CampaignState, Cause, GroupRoll, Roll } from "./campaign-state.ts";
import { findOnStage, loggedChange, namesOf, sheetOf } from "./campaign-state.ts";
import { type Context, demand } from "./change.ts";
import { endingTurn } from "./fights.ts";
import { type RollAction, roll } from "./rolls.ts";
import { atLevel, describeLevelChange } from "./trackers.ts";

export const FACING_FEAR: CalledTest = { partialPasses: false, costs: "fear" };

export function hasPassed({ partialPasses }: CalledTest, made: Roll): boolean {
  const outcome = outcomeOf(made);
  return succeeded(outcome) || (partialPasses && outcome === "Partial Success");
}

/** Each roll is made as it would be alone, but leaves the felt as it is. */
export function groupRoll(
  state: CampaignState,
  { test, cause, rolls: wished }: { test: CalledTest; cause?: Cause; rolls: RollAction[] },
  context: Context,
): CampaignChange {
  demand(!state.group, "Apply or dismiss the last group roll first.");
  demand(wished.length, "Nobody was chosen.");
  const made = wished.map((one) => roll({ ...state, felt: undefined }, { ...one, facingFear: !test.focus }, context));
  const rolls = made.map(({ parts }) => parts.felt as Roll);
  const { felt: _, ...spent }: CampaignState = Object.assign({}, ...made.map(({ parts }) => parts));
  const names = namesOf(rolls.map(({ sheet }) => sheetOf(state, sheet)));
  const text = `${names} ${test.focus ? `tested ${test.focus}` : "faced fear"}${cause ? ` (${cause.name})` : ""}`;
  return {
    parts: { ...spent, group: { id: context.id, test, ...(cause && { cause }), rolls } },
    label: text,
    entry: { text, sheets: rolls.map(({ sheet }) => sheet), group: rolls },
  };
}

/** What failing would do to a sheet, if anything. */
export function afterFailing(sheet: Sheet, { costs }: CalledTest): Sheet | undefined {
  if (sheet.level === "Gone") return;
  if (costs === "damage") return atLevel(sheet, afterDamage(trackOf(sheet), sheet.level, 1));
  return costs === "fear" && sheet.fear < MAX_FEAR ? { ...sheet, fear: sheet.fear + 1 } : undefined;
}

/** Those who failed, as applying the roll would leave them. */
export const costsOf = (state: CampaignState, { test, rolls }: GroupRoll): Sheet[] =>
  rolls.flatMap((made) => {
    const sheet = findOnStage(state, made.sheet);
    return (sheet && !hasPassed(test, made) && afterFailing(sheet, test)) || [];
  });

export function settleGroup(
  state: CampaignState,
  action: { group: string; applies: boolean; endsTurnOf?: string },
): CampaignChange {
  const { group } = state;
  demand(group?.id === action.group, "That roll has already been dealt with.");
  const paying = action.applies ? costsOf(state, group) : [];
  const text =
    group.test.costs === "fear"
      ? `${namesOf(paying)} gained Fear`
      : paying.map(({ id, level }) => describeLevelChange(sheetOf(state, id), level)).join("; ");
  const change = loggedChange(paying.length ? text : "The group roll changed nothing", paying, { group: undefined });
  // To say that nothing came of it would give away a roll made in secret.
  const told = paying.length ? { remark: `${text}.` } : { entry: change.entry && { ...change.entry, backstage: true } };
  return endingTurn(state, { ...change, ...told }, action.endsTurnOf);
}
