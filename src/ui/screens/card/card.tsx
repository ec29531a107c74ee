import type { JSX } from "preact";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import { limitOf } from "../../../campaign/text-checks.ts";
import type { Typing } from "../../../campaign/typing.ts";
import { AGES, NO_FOCUS } from "../../../small-towns/focus.ts";
import { emblemOf } from "../../../small-towns/looks.ts";
import { ageOf, type CardField, type Sheet } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import { sheetToShare } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Choice } from "../../kit/forms.tsx";
import { Icon } from "../../kit/icon.tsx";
import { replaceRoute, route } from "../../kit/route.ts";
import { Empty, Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { AGE_NAMES, fieldsOf } from "../../parts/sheets/field-names.ts";
import { FocusEditor } from "../../parts/sheets/focus-editor.tsx";
import { figuresOf } from "../../parts/sheets/sheet-words.ts";
import { takeToTray } from "../../parts/sheets/take-to-tray.ts";
import { TextField } from "../../parts/text-field.tsx";
import { ShareDialog } from "../../parts/transfer/share-dialog.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { LookDialog } from "./look-dialog.tsx";
import { MonsterEditor, PlaceholderNote } from "./monster-editor.tsx";
import "../../parts/sheets/index-card.css";
import "./card.css";

function IndexCard({ sheet }: { sheet: Sheet }): JSX.Element {
  const { campaign } = useApp();
  const saving = (field: CardField | "name") => (typing: Typing) =>
    campaign.act({ type: "writeCard", sheet: sheet.id, field, ...typing });
  return (
    <div class="index-card">
      <div class="card-top">
        <TextField
          wraps
          class="card-name"
          label="Name"
          value={sheet.name}
          draft={`sheet/${sheet.id}/name`}
          required
          onSave={saving("name")}
        />
        <Button
          class="quiet change-look"
          label="Change color and emblem"
          onClick={() => openDialog(<LookDialog id={sheet.id} />)}
        >
          <Emblem sheet={sheet} />
          <Icon name="pen" />
        </Button>
      </div>
      <p>{figuresOf(sheet)}</p>
      {fieldsOf(sheet).map((field) => (
        <TextField
          key={field}
          wraps
          draft={`sheet/${sheet.id}/${field}`}
          class={limitOf(field) === LINE_LIMIT ? "half" : ""}
          label={FIELD_NAMES[field]}
          limit={limitOf(field)}
          value={sheet.card[field] ?? ""}
          onSave={saving(field)}
        />
      ))}
    </div>
  );
}

async function remove({ campaign }: App, { id, name }: Sheet): Promise<void> {
  if (!(await campaign.act({ type: "removeSheet", sheet: id }))) return;
  replaceRoute("party");
  toast(`${name} is deleted. Undo brings them back.`);
}

async function addAnother({ campaign, newId }: App, sheet: Sheet): Promise<void> {
  const fresh: Sheet = {
    ...sheet,
    id: newId(),
    level: "Healthy",
    fear: 0,
    spent: NO_FOCUS,
    color: undefined,
    emblem: emblemOf(sheet),
    renamedFrom: undefined,
    changedAt: undefined,
  };
  if (await campaign.act({ type: "addSheets", sheets: [fresh] })) toast("Another has joined the party board.");
}

export function Card(): JSX.Element {
  const app = useApp();
  const { campaign, seats } = app;
  const sheet = seats.all.value.find(({ id }) => id === route.value[1]);
  if (!sheet) {
    return (
      <Screen title="Card" corner={<CampaignUndo />}>
        <Empty icon="people" title="Nobody by this card">
          They were deleted, or belong to another campaign.
        </Empty>
      </Screen>
    );
  }
  const { id, monster } = sheet;
  const age = ageOf(sheet);
  const actions = (
    <>
      <Button
        icon="share"
        onClick={() => openDialog(<ShareDialog name={sheet.name} item={sheetToShare(app, sheet)} />)}
      >
        Hand over
      </Button>
      <Button class="primary" icon="die" onClick={() => takeToTray(app, id)}>
        To the tray
      </Button>
    </>
  );
  return (
    <Screen title={monster ? "Monster" : "Character"} corner={<CampaignUndo />} actions={actions}>
      {monster?.placeholder && <PlaceholderNote sheet={id} />}
      <IndexCard sheet={sheet} />
      <Panel title="Focus dice">
        {age && (
          <Choice
            label="Child or adult"
            options={AGES}
            value={age}
            nameOf={(one) => AGE_NAMES[one]}
            onChoose={(to) => campaign.act({ type: "setAge", sheet: id, age: to })}
          />
        )}
        <FocusEditor
          age={age}
          ratings={sheet.ratings}
          onStep={(focus, amount) => campaign.act({ type: "rate", sheet: id, focus, amount })}
        />
      </Panel>
      {monster && <MonsterEditor sheet={id} monster={monster} />}
      <div class="chips">
        {monster && <Button onClick={() => addAnother(app, sheet)}>Add another like it</Button>}
        <Button class="danger" onClick={() => remove(app, sheet)}>
          Delete {sheet.name}
        </Button>
      </div>
    </Screen>
  );
}
