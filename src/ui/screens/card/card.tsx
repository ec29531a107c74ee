import type { JSX } from "preact";
import { isSecretField } from "../../../campaign/sheet-words.ts";
import { AGES, NO_FOCUS } from "../../../small-towns/focus.ts";
import { emblemOf } from "../../../small-towns/looks.ts";
import { ageOf, type CardField, isPlayed, type Sheet } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Choice } from "../../kit/forms.tsx";
import { Icon } from "../../kit/icon.tsx";
import { replaceRoute, route } from "../../kit/route.ts";
import { Empty, Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { GmCover } from "../../parts/gm-cover.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { isElsewhere, Locked } from "../../parts/live-table.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { AGE_NAMES, fieldsOf } from "../../parts/sheets/field-names.ts";
import { FocusEditor } from "../../parts/sheets/focus-editor.tsx";
import { conditionOf, figuresOf } from "../../parts/sheets/sheet-words.ts";
import { SourceMark } from "../../parts/sheets/source-mark.tsx";
import { takeToTray } from "../../parts/sheets/take-to-tray.ts";
import { TextField } from "../../parts/text-field.tsx";
import { ShareSheetDialog } from "../../parts/transfer/share-dialog.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { CardText } from "./card-text.tsx";
import { LookDialog } from "./look-dialog.tsx";
import { TrackEditor } from "./monster-editor.tsx";
import { Powers } from "./powers.tsx";
import { Secrets } from "./secrets.tsx";
import { WeaponPanel } from "./weapon-panel.tsx";
import "../../parts/sheets/index-card.css";
import "./card.css";

/** The weapon, a monster's secrets and its list of powers have panels of their own. */
const isOnPaper = (sheet: Sheet, field: CardField): boolean =>
  field === "powers" ? !!sheet.card.powers : field !== "weaponName" && !isSecretField(sheet, field);

function IndexCard({ sheet }: { sheet: Sheet }): JSX.Element {
  const { campaign } = useApp();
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
          onSave={(typing) => campaign.act({ type: "writeCard", sheet: sheet.id, field: "name", ...typing })}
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
      {fieldsOf(sheet).map((field) => isOnPaper(sheet, field) && <CardText key={field} sheet={sheet} field={field} />)}
      {sheet.monster?.source && (
        <p>
          <SourceMark sheet={sheet} />
        </p>
      )}
    </div>
  );
}

async function remove({ campaign }: App, { id, name, offstage }: Sheet): Promise<void> {
  if (!(await campaign.act({ type: "removeSheet", sheet: id }))) return;
  replaceRoute("party");
  toast(`${offstage ? "The card" : name} is deleted. Undo brings ${offstage ? "it" : "them"} back.`);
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
  if (!(await campaign.act({ type: "addSheets", sheets: [fresh] }))) return;
  toast(sheet.offstage ? "Another is waiting offstage." : "Another has joined the party board.");
}

const titleOfCard = ({ monster, townsfolk }: Sheet): string =>
  monster ? "Monster" : townsfolk ? "Townsfolk" : "Character";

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
  const { id, monster, offstage } = sheet;
  if (offstage && !isGmView.value) {
    return (
      <Screen title="Card" corner={<CampaignUndo />}>
        <GmCover title="Offstage">{null}</GmCover>
      </Screen>
    );
  }
  if (isElsewhere(app, id)) {
    return (
      <Screen title={titleOfCard(sheet)} subtitle={isPlayed(sheet) ? "Not played on this phone" : undefined}>
        {isPlayed(sheet) ? (
          <Locked sheet={id}>
            <IndexCard sheet={sheet} />
          </Locked>
        ) : (
          <Empty icon="eye" title={sheet.name}>
            {conditionOf(sheet)}. The rest is the GM’s to know.
          </Empty>
        )}
      </Screen>
    );
  }
  const age = ageOf(sheet);
  const actions = (
    <>
      <Button icon="share" onClick={() => openDialog(<ShareSheetDialog sheet={sheet} />)}>
        Hand over
      </Button>
      {offstage ? (
        <Button class="primary" onClick={() => campaign.act({ type: "bringOnStage", sheets: [id] })}>
          Bring on stage
        </Button>
      ) : (
        <Button class="primary" icon="die" onClick={() => takeToTray(app, id)}>
          To the tray
        </Button>
      )}
    </>
  );
  return (
    <Screen
      title={titleOfCard(sheet)}
      subtitle={offstage ? "Offstage" : undefined}
      corner={<CampaignUndo />}
      actions={actions}
    >
      <IndexCard sheet={sheet} />
      {monster && <Powers sheet={id} powers={monster.powers} />}
      {monster && <Secrets sheet={sheet} monster={monster} />}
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
      <WeaponPanel sheet={sheet} />
      {monster && <TrackEditor sheet={id} monster={monster} />}
      <div class="chips">
        {!isPlayed(sheet) && !offstage && (
          <Button onClick={() => campaign.act({ type: "sendOffstage", sheet: id })}>Send offstage</Button>
        )}
        {monster && <Button onClick={() => addAnother(app, sheet)}>Add another like it</Button>}
        <Button class="danger" onClick={() => remove(app, sheet)}>
          Delete {sheet.name}
        </Button>
      </div>
    </Screen>
  );
}
