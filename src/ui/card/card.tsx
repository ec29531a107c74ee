import type { JSX } from "preact";
import { LINE_LIMIT } from "../../campaign/limits.ts";
import { limitOf } from "../../campaign/sheets.ts";
import { randomId } from "../../dice/roll.ts";
import { AGES, NO_FOCUS } from "../../small-towns/focus.ts";
import { ageOf, type CardField, type Sheet } from "../../small-towns/sheet.ts";
import { act } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { Choice } from "../controls/forms.tsx";
import { Empty, Panel, Screen, TableUndo } from "../controls/screen.tsx";
import { TextField } from "../controls/text-field.tsx";
import { toast } from "../controls/toast.tsx";
import { party, takeToTray } from "../seats.ts";
import { ShareDialog } from "../share/share-dialog.tsx";
import { figuresOf } from "../sheet-words.ts";
import { replaceRoute, route } from "../shell/route.ts";
import { AGE_NAMES, FIELD_NAMES, fieldsOf } from "./field-names.ts";
import { FocusEditor } from "./focus-editor.tsx";
import { MonsterEditor, PlaceholderNote } from "./monster-editor.tsx";
import "./card.css";

function IndexCard({ sheet }: { sheet: Sheet }): JSX.Element {
  const saving = (field: CardField | "name") => (text: string, edit: string) =>
    act({ type: "writeCard", sheet: sheet.id, field, text, edit });
  return (
    <div class="index-card">
      <TextField class="card-name" label="Name" value={sheet.name} required onSave={saving("name")} />
      <p>{figuresOf(sheet)}</p>
      {fieldsOf(sheet).map((field) => (
        <TextField
          key={field}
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

async function remove({ id, name }: Sheet): Promise<void> {
  if (!(await act({ type: "removeSheet", sheet: id }))) return;
  replaceRoute("party");
  toast(`${name} is deleted. Undo brings them back.`);
}

async function addAnother(sheet: Sheet): Promise<void> {
  const fresh: Sheet = { ...sheet, id: randomId(), level: "Healthy", fear: 0, spent: NO_FOCUS };
  if (await act({ type: "addSheets", sheets: [fresh] })) toast("Another has joined the party board.");
}

export function Card(): JSX.Element {
  const sheet = party.value.find(({ id }) => id === route.value[1]);
  if (!sheet) {
    return (
      <Screen title="Card" parent="party" corner={<TableUndo />}>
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
      <Button icon="share" onClick={() => openDialog(<ShareDialog name={sheet.name} parcel={{ sheet }} />)}>
        Hand over
      </Button>
      <Button class="primary" icon="die" onClick={() => takeToTray(id)}>
        To the tray
      </Button>
    </>
  );
  return (
    <Screen title={monster ? "Monster" : "Character"} parent="party" corner={<TableUndo />} actions={actions}>
      {monster?.placeholder && <PlaceholderNote sheet={id} />}
      <IndexCard sheet={sheet} />
      <Panel title="Focus dice">
        {age && (
          <Choice
            label="Child or adult"
            options={AGES}
            value={age}
            nameOf={(one) => AGE_NAMES[one]}
            onChoose={(to) => act({ type: "setAge", sheet: id, age: to })}
          />
        )}
        <FocusEditor
          age={age}
          ratings={sheet.ratings}
          onStep={(focus, amount) => act({ type: "rate", sheet: id, focus, amount })}
        />
      </Panel>
      {monster && <MonsterEditor sheet={id} monster={monster} />}
      <div class="chips">
        {monster && <Button onClick={() => addAnother(sheet)}>Add another like it</Button>}
        <Button class="danger" onClick={() => remove(sheet)}>
          Delete {sheet.name}
        </Button>
      </div>
    </Screen>
  );
}
