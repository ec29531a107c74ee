import type { JSX } from "preact";
import type { CampaignAction } from "../../../campaign/actions.ts";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { hasSpentFocus } from "../../../campaign/focus-dice.ts";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { usableFocus } from "../../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { diceCount } from "../../kit/words.ts";
import { useApp } from "../use-app.ts";
import { FocusPips } from "./focus-pips.tsx";

export const giveBackToAll = ({ seats }: App): CampaignAction => ({
  type: "giveBack",
  sheets: seats.party.value.map(({ id }) => id),
});

export function FearAndFocusDialog({ id }: { id: string }): JSX.Element | null {
  const app = useApp();
  const { campaign, seats } = app;
  const sheet = findSheet(campaign.state.value, id);
  if (!sheet) return null;
  const finishWith = (action: CampaignAction) => () => closeAfter(campaign.act(action));
  const actions = (
    <>
      <Button
        hint={`to ${sheet.name}`}
        disabled={!hasSpentFocus(sheet)}
        onClick={finishWith({ type: "giveBack", sheets: [id] })}
      >
        Give back all
      </Button>
      <Button
        hint="to everyone"
        disabled={!seats.party.value.some(hasSpentFocus)}
        onClick={finishWith(giveBackToAll(app))}
      >
        Give back all
      </Button>
    </>
  );
  return (
    <Dialog title={`${sheet.name}’s Fear and Focus`} actions={actions}>
      <p class="aside">
        {sheet.fear ? `Holding ${diceCount(sheet.fear, "Fear ")}.` : "No Fear just now."} Spending any Focus die removes
        one.
      </p>
      <div class="thirds">
        {FOCUSES.map((focus) => (
          <Button
            key={focus}
            hint="to lose Fear"
            disabled={!sheet.fear || !usableFocus(sheet, focus)}
            onClick={finishWith({ type: "buyOffFear", sheet: id, focus })}
          >
            Spend {focus}
          </Button>
        ))}
      </div>
      <Button disabled={!sheet.fear} onClick={finishWith({ type: "fear", sheets: [id], amount: -MAX_FEAR })}>
        Clear all Fear
      </Button>
      <h3>Focus dice</h3>
      {FOCUSES.map((focus) => (
        <div key={focus} class="stepper">
          <span>
            {focus}{" "}
            <small class="below">
              {usableFocus(sheet, focus)} ready, {sheet.spent[focus]} spent
            </small>
          </span>
          <FocusPips sheet={sheet} focus={focus} />
          <Button
            icon="minus"
            repeats
            label={`Mark a ${focus} die spent`}
            disabled={sheet.kind === "guest" || !usableFocus(sheet, focus)}
            onClick={() => campaign.act({ type: "markSpent", sheet: id, focus })}
          />
          <Button
            icon="plus"
            repeats
            label={`Give back one ${focus} die`}
            disabled={!sheet.spent[focus]}
            onClick={() => campaign.act({ type: "giveBack", sheets: [id], focus })}
          />
        </div>
      ))}
    </Dialog>
  );
}
