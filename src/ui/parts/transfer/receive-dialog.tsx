import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, titleOf } from "../../../campaign/campaign-state.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { hasSecrets, type Town, withoutSecrets } from "../../../small-towns/town.ts";
import { townAsText } from "../../../small-towns/town-text.ts";
import { startCampaign } from "../../../state/library.ts";
import type { SharedItem } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { FIELD_NAMES, fieldsOf } from "../sheets/field-names.ts";
import { figuresOf } from "../sheets/sheet-words.ts";
import { useApp } from "../use-app.ts";
import "../sheets/index-card.css";

function ReceivedSheet({ sheet }: { sheet: Sheet }): JSX.Element {
  const { campaign, seats, newId } = useApp();
  const [known] = useState(findSheet(campaign.state.value, sheet.id));
  const [copyId] = useState(newId);
  async function take(id: string, saving: Promise<boolean>): Promise<void> {
    if (!(await closeAfter(saving))) return;
    seats.select(id);
    replaceRoute("party");
  }
  const add = (id: string) => () => take(id, campaign.act({ type: "addSheets", sheets: [{ ...sheet, id }] }));
  const actions = known ? (
    <>
      <Button onClick={add(copyId)}>Add a copy</Button>
      <Button class="primary" onClick={() => take(sheet.id, campaign.act({ type: "updateSheet", received: sheet }))}>
        Update mine
      </Button>
    </>
  ) : (
    <Button class="primary" onClick={add(sheet.id)}>
      Add to {titleOf(campaign.state.value)}
    </Button>
  );
  return (
    <Dialog title={sheet.monster ? "A monster for you" : "A character for you"} actions={actions}>
      {known && (
        <p>
          You already have {known.name}: {figuresOf(known)}.
        </p>
      )}
      <div class="index-card">
        <h2 dir="auto">{sheet.name}</h2>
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
      <p class="aside">This is a copy. Phones do not sync.</p>
    </Dialog>
  );
}

function ReceivedTown({ town }: { town: Town }): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const [own] = useState(campaign.state.value.town);
  const isKnown = own?.id === town.id;
  const take = async (saving: Promise<boolean>): Promise<unknown> => (await closeAfter(saving)) && replaceRoute("town");
  const actions = (
    <>
      {own && (
        <Button hint="in a new campaign" onClick={() => take(startCampaign(app, { type: "setTown", town }))}>
          Add a copy
        </Button>
      )}
      <Button class="primary" onClick={() => take(campaign.act({ type: "setTown", town }))}>
        {isKnown ? "Update mine" : own ? `Replace ${own.name}` : "Add this town"}
      </Button>
    </>
  );
  return (
    <Dialog title="A town for you" actions={actions}>
      <p class="written">{townAsText(withoutSecrets(town))}</p>
      <p class="aside">
        {hasSecrets(town) ? "Its secrets come too, covered." : "It comes without its secrets."} This is a copy. Phones
        do not sync.
      </p>
    </Dialog>
  );
}

export const ReceiveDialog = ({ item }: { item: SharedItem }): JSX.Element =>
  "town" in item ? <ReceivedTown {...item} /> : <ReceivedSheet {...item} />;
