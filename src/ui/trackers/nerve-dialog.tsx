import type { JSX } from "preact";
import type { CampaignAction } from "../../campaign/actions.ts";
import { findSheet } from "../../campaign/campaign-state.ts";
import { hasSpentFocus } from "../../campaign/trackers.ts";
import { FOCUSES } from "../../small-towns/focus.ts";
import { usableFocus } from "../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../small-towns/test.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog, openDialog } from "../controls/dialog.tsx";
import { party } from "../seats.ts";
import { diceCount } from "../words.ts";
import { FocusPips } from "./trackers.tsx";

export const giveBackToAll = (): CampaignAction => ({ type: "giveBack", sheets: party.value.map(({ id }) => id) });

function NerveDialog({ id }: { id: string }): JSX.Element | null {
  const sheet = findSheet(table.value, id);
  if (!sheet) return null;
  const finishWith = (action: CampaignAction) => () => closeAfter(act(action));
  const actions = (
    <>
      <Button
        hint={`to ${sheet.name}`}
        off={!hasSpentFocus(sheet)}
        onClick={finishWith({ type: "giveBack", sheets: [id] })}
      >
        Give back all
      </Button>
      <Button hint="to everyone" off={!party.value.some(hasSpentFocus)} onClick={finishWith(giveBackToAll())}>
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
            off={!sheet.fear || !usableFocus(sheet, focus)}
            onClick={finishWith({ type: "buyOffFear", sheet: id, focus })}
          >
            Spend {focus}
          </Button>
        ))}
      </div>
      <Button off={!sheet.fear} onClick={finishWith({ type: "fear", sheets: [id], amount: -MAX_FEAR })}>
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
            label={`Mark a ${focus} die spent`}
            off={sheet.kind === "guest" || !usableFocus(sheet, focus)}
            onClick={() => act({ type: "markSpent", sheet: id, focus })}
          />
          <Button
            icon="plus"
            label={`Give back one ${focus} die`}
            off={!sheet.spent[focus]}
            onClick={() => act({ type: "giveBack", sheets: [id], focus })}
          />
        </div>
      ))}
    </Dialog>
  );
}

export const openNerve = (id: string): void => openDialog(<NerveDialog id={id} />);
