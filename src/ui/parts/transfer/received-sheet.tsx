import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignState } from "../../../campaign/campaign-state.ts";
import { settingsOf, sheetPart, titleOf } from "../../../campaign/campaign-state.ts";
import type { Sides } from "../../../campaign/differences.ts";
import type { HouseRule } from "../../../campaign/settings.ts";
import { HOUSE_RULES } from "../../../campaign/settings.ts";
import { sheetDifferences } from "../../../campaign/sheet-differences.ts";
import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import { keepingLook } from "../../../small-towns/looks.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { Holder, SharedItem } from "../../../state/sharing.ts";
import { actIn } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { Emblem } from "../sheets/emblem.tsx";
import { fieldsOf } from "../sheets/field-names.ts";
import { figuresOf } from "../sheets/sheet-words.ts";
import { useApp } from "../use-app.ts";
import { Differences, suggestedSides } from "./differences.tsx";
import "../sheets/index-card.css";

const ReadOnlyCard = ({ sheet }: { sheet: Sheet }): JSX.Element => (
  <div class="index-card">
    <div class="card-top">
      <h2 dir="auto">{sheet.name}</h2>
      <Emblem sheet={sheet} />
    </div>
    <p>
      {sheet.kind} · {figuresOf(sheet)}
    </p>
    <dl>
      {fieldsOf(sheet).map(
        (field) =>
          sheet.card[field] && (
            <div key={field}>
              <dt>{FIELD_NAMES[field]}</dt>
              <dd class="written" dir="auto">
                {sheet.card[field]}
              </dd>
            </div>
          ),
      )}
    </dl>
  </div>
);

function OtherHouseRules({
  theirs,
  state,
}: {
  theirs?: Record<HouseRule, boolean>;
  state: CampaignState;
}): JSX.Element | null {
  const differing = (Object.keys(HOUSE_RULES) as HouseRule[]).filter(
    (rule) => theirs && theirs[rule] !== settingsOf(state)[rule],
  );
  return differing.length ? (
    <p>
      <span class="tag">House rules differ</span>{" "}
      {differing.map(
        (rule) =>
          `“${HOUSE_RULES[rule]}” is ${theirs?.[rule] ? "on for the sender, and off" : "off for the sender, and on"} here. `,
      )}
      The same dice can come out differently. Change them under More, Campaigns.
    </p>
  ) : null;
}

export function ReceivedSheet({
  sheet,
  houseRules,
  holder,
}: Extract<SharedItem, { sheet: Sheet }> & { holder: Holder | null }): JSX.Element {
  const app = useApp();
  const { campaign, seats, newId } = app;
  const own = holder?.state[sheetPart(sheet.id)];
  const differences = own ? sheetDifferences(own, sheet) : [];
  const [chosen, setChosen] = useState<Sides>();
  const sides = { ...(own && suggestedSides(differences, own, sheet)), ...chosen };
  async function take(id: string, saving: Promise<boolean>): Promise<void> {
    if (!(await closeAfter(saving))) return;
    seats.select(id);
    replaceRoute("party");
  }
  const add = (id: string): unknown =>
    take(id, campaign.act({ type: "receiveSheet", sheet: { ...keepingLook(sheet), id } }));
  const actions = holder ? (
    <>
      <Button onClick={() => add(newId())}>Add a copy</Button>
      <Button
        class="primary"
        onClick={() => take(sheet.id, actIn(app, holder.id, { type: "updateSheet", received: sheet, sides }))}
      >
        Update mine
      </Button>
    </>
  ) : (
    <Button class="primary" onClick={() => add(sheet.id)}>
      Add to {titleOf(campaign.state.value)}
    </Button>
  );
  return (
    <Dialog title={sheet.monster ? "A monster for you" : "A character for you"} actions={actions}>
      <OtherHouseRules theirs={houseRules} state={holder?.state ?? campaign.state.value} />
      {holder && own && (
        <>
          <p>
            You already have {own.name}, in {titleOf(holder.state)}.
          </p>
          <Differences differences={differences} mine={own} theirs={sheet} sides={sides} onChoose={setChosen} />
        </>
      )}
      <ReadOnlyCard sheet={sheet} />
      <p class="aside">This is a copy. Phones do not sync.</p>
    </Dialog>
  );
}
