import type { JSX } from "preact";
import { type Cause, findOnStage, type GroupRoll } from "../../../campaign/campaign-state.ts";
import { costsOf, hasPassed } from "../../../campaign/group-rolls.ts";
import { type CalledTest, levelName } from "../../../small-towns/sheet.ts";
import { arithmeticOf, outcomeOf, totalOf } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { slug } from "../../kit/words.ts";
import { Emblem } from "../sheets/emblem.tsx";
import { useApp } from "../use-app.ts";
import { SharedFelt } from "./shared-felt.tsx";

export const titleOfTest = ({ focus }: CalledTest, cause?: Cause): string =>
  cause?.name ?? (focus ? `A test of ${focus}` : "Facing fear");

/** Side by side, with what failing will cost, unless that `isSettled`. */
export function ResultList({ group, isSettled }: { group: GroupRoll; isSettled?: boolean }): JSX.Element {
  const state = useApp().campaign.state.value;
  const { test, cause, rolls } = group;
  const paying = isSettled ? [] : costsOf(state, group);
  return (
    <>
      <ul class="group-results" aria-label="Results">
        {rolls.map((roll) => {
          const [sheet, after] = [findOnStage(state, roll.sheet), paying.find((one) => one.id === roll.sheet)];
          const outcome = outcomeOf(roll);
          return (
            <li key={roll.sheet} class="panel">
              <b dir="auto">
                {sheet && <Emblem sheet={sheet} />} {roll.name}
              </b>{" "}
              <strong class={slug(outcome)}>{outcome}</strong>{" "}
              <small>
                {arithmeticOf(roll)} = {totalOf(roll)}
              </small>{" "}
              {after && <em>{test.costs === "fear" ? "+1 Fear" : `→ ${levelName(after)}`}</em>}
            </li>
          );
        })}
      </ul>
      {cause?.effect && rolls.some((roll) => !hasPassed(test, roll)) && (
        <p class="group-effect" dir="auto">
          {cause.effect}
        </p>
      )}
    </>
  );
}

interface ResultsProps {
  group: GroupRoll;
  /** It was thrown just now, so its dice are shown landing. */
  isFresh: boolean;
  endsTurnOf?: string;
}

export function GroupResults({ group, isFresh, endsTurnOf }: ResultsProps): JSX.Element {
  const { campaign } = useApp();
  const state = campaign.state.value;
  const { id, test, cause, rolls } = group;
  const paying = costsOf(state, group);
  const settle = (applies: boolean) => () =>
    closeAfter(campaign.act({ type: "settleGroup", group: id, applies, endsTurnOf: applies ? endsTurnOf : undefined }));
  const actions = (
    <>
      {paying.length > 0 && <Button onClick={settle(false)}>Dismiss</Button>}
      <Button class="primary" onClick={settle(true)}>
        {paying.length ? (endsTurnOf ? "Apply and next" : "Apply") : endsTurnOf ? "Next turn" : "Done"}
      </Button>
    </>
  );
  return (
    <Dialog title={titleOfTest(test, cause)} actions={actions}>
      {isFresh && <SharedFelt rolls={rolls} seed={id} />}
      <ResultList group={group} />
    </Dialog>
  );
}
