import type { JSX } from "preact";
import { findOnStage, type GroupRoll } from "../../../campaign/campaign-state.ts";
import { costsOf, hasPassed } from "../../../campaign/group-rolls.ts";
import { levelName } from "../../../small-towns/sheet.ts";
import { arithmeticOf, outcomeOf, totalOf } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { slug } from "../../kit/words.ts";
import { Emblem } from "../sheets/emblem.tsx";
import { useApp } from "../use-app.ts";
import { SharedFelt } from "./shared-felt.tsx";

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
    <Dialog title={cause?.name ?? (test.focus ? `A test of ${test.focus}` : "Facing fear")} actions={actions}>
      {isFresh && <SharedFelt rolls={rolls} seed={id} />}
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
      {cause && rolls.some((roll) => !hasPassed(test, roll)) && (
        <p class="group-effect" dir="auto">
          {cause.effect}
        </p>
      )}
    </Dialog>
  );
}
