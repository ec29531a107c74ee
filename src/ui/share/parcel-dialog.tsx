import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, titleOf } from "../../campaign/campaign-state.ts";
import { randomId } from "../../dice/roll.ts";
import type { Sheet } from "../../small-towns/sheet.ts";
import { hasSecrets, type Town, withoutSecrets } from "../../small-towns/town.ts";
import { townAsText } from "../../small-towns/town-text.ts";
import { act, table } from "../../storage/current.ts";
import { startCampaign } from "../../storage/library.ts";
import type { Parcel } from "../../storage/parcel.ts";
import { FIELD_NAMES, fieldsOf } from "../card/field-names.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog } from "../controls/dialog.tsx";
import { select } from "../seats.ts";
import { figuresOf } from "../sheet-words.ts";
import { replaceRoute } from "../shell/route.ts";

function SheetParcel({ sheet }: { sheet: Sheet }): JSX.Element {
  const [known] = useState(findSheet(table.value, sheet.id));
  const [copyId] = useState(randomId);
  async function take(id: string, saving: Promise<boolean>): Promise<void> {
    if (!(await closeAfter(saving))) return;
    select(id);
    replaceRoute("party");
  }
  const add = (id: string) => () => take(id, act({ type: "addSheets", sheets: [{ ...sheet, id }] }));
  const actions = known ? (
    <>
      <Button onClick={add(copyId)}>Add a copy</Button>
      <Button class="primary" onClick={() => take(sheet.id, act({ type: "updateSheet", received: sheet }))}>
        Update mine
      </Button>
    </>
  ) : (
    <Button class="primary" onClick={add(sheet.id)}>
      Add to {titleOf(table.value)}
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

function TownParcel({ town }: { town: Town }): JSX.Element {
  const [own] = useState(table.value.town);
  const isKnown = own?.id === town.id;
  const take = async (saving: Promise<boolean>): Promise<unknown> => (await closeAfter(saving)) && replaceRoute("town");
  const actions = (
    <>
      {own && (
        <Button hint="in a new campaign" onClick={() => take(startCampaign({ type: "setTown", town }))}>
          Add a copy
        </Button>
      )}
      <Button class="primary" onClick={() => take(act({ type: "setTown", town }))}>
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

export const ParcelDialog = ({ parcel }: { parcel: Parcel }): JSX.Element =>
  "town" in parcel ? <TownParcel {...parcel} /> : <SheetParcel {...parcel} />;
