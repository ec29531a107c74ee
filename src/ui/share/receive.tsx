import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findSheet, titleOf } from "../../campaign/table.ts";
import { randomId } from "../../dice/roll.ts";
import type { Sheet } from "../../small-towns/sheet.ts";
import { hasSecrets, type Town, withoutSecrets } from "../../small-towns/town.ts";
import { townAsText } from "../../small-towns/town-text.ts";
import { act, table } from "../../storage/current.ts";
import { startCampaign } from "../../storage/library.ts";
import { type Parcel, parcelIn } from "../../storage/parcel.ts";
import { summaryOf } from "../card/card.tsx";
import { FIELD_NAMES, fieldsOf } from "../card/field-names.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog, openDialog } from "../controls/dialog.tsx";
import { Problem } from "../controls/forms.tsx";
import { Panel, Screen } from "../controls/screen.tsx";
import { ImportButton, messageOf } from "../settings/import.tsx";
import { replaceRoute, route } from "../shell/route.ts";
import { select } from "../tray/setup.ts";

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
          You already have {known.name}: {summaryOf(known)}.
        </p>
      )}
      <div class="index-card">
        <h2 dir="auto">{sheet.name}</h2>
        <p>
          {sheet.kind} · {summaryOf(sheet)}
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

export function Receive(): JSX.Element {
  const [text, setText] = useState(route.peek()[1] ? location.href : "");
  const [problem, setProblem] = useState("");
  async function open(): Promise<void> {
    try {
      openDialog(<ParcelDialog parcel={await parcelIn(text)} />);
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  useLayoutEffect(() => {
    if (text) void open();
  }, []);
  return (
    <Screen title="Receive" parent="more">
      <Panel title="A character, monster or town">
        <label class="stack options">
          Paste the link, or the whole message that it came in
          <textarea
            class="link-box"
            rows={4}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <Problem text={problem} />
        <Button class="primary" off={!text.trim()} onClick={open}>
          Preview
        </Button>
        <ImportButton label="Open a file" />
      </Panel>
      <p class="aside">To scan a QR code, use the phone’s camera. You see what it holds before anything is added.</p>
    </Screen>
  );
}
