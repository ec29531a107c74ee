import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import type { Typing } from "../../../campaign/typing.ts";
import { TOWN_TABLES } from "../../../small-towns/terms.ts";
import { isSecret, type Town } from "../../../small-towns/town.ts";
import { suggestTownName } from "../../../small-towns/town-tables.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { closeDialogs, openDialog } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { useOnVisibilityChange } from "../../kit/use-on-visibility-change.ts";
import { TextField } from "../../parts/text-field.tsx";
import { ShareTownDialog } from "../../parts/transfer/share-dialog.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { Entries, rollEntries } from "./entries.tsx";
import "../../parts/gm-cover.css";
import "./town.css";

const SECRET_NOTES = "Secret notes";

const nameFor = ({ entries }: Pick<Town, "entries">): string =>
  suggestTownName(entries.find((entry) => entry.table === "Location")?.name);

async function rollWholeTown(app: App, event: Event): Promise<void> {
  const { campaign, newId } = app;
  const entries = isDoubleTap(event) ? undefined : await rollEntries(app, TOWN_TABLES);
  if (!entries) return;
  const town = { id: newId(), name: nameFor({ entries }), suggestedName: true, notes: "", secretNotes: "", entries };
  await campaign.act({ type: "rollTown", town });
}

function TownSheet({ town }: { town: Town }): JSX.Element {
  const { campaign } = useApp();
  const [revealed, setRevealed] = useState<string[]>([]);
  useOnVisibilityChange(() => {
    if (revealed.length) closeDialogs();
    setRevealed([]);
  });
  const writing = (field: "name" | "notes" | "secretNotes") => ({
    value: town[field],
    draft: `town/${field}`,
    onSave: (typing: Typing) => campaign.act({ type: "writeTown", field, ...typing }),
  });
  const section = (title: string, secret: boolean, contents: JSX.Element): JSX.Element =>
    secret && !revealed.includes(title) ? (
      <Button
        key={title}
        class="cover"
        icon="eye"
        hint="Secret: tap to reveal"
        onClick={() => setRevealed([...revealed, title])}
      >
        {title}
      </Button>
    ) : (
      <section key={title} class="panel stack town-part">
        <div class="row">
          <h2 class="label">{title}</h2>
          {secret && (
            <Button
              class="quiet"
              label={`Cover ${title}`}
              onClick={() => setRevealed(revealed.filter((one) => one !== title))}
            >
              Cover
            </Button>
          )}
        </div>
        {contents}
      </section>
    );
  return (
    <>
      <div class="town-sign">
        <TextField label="Welcome to" required wraps {...writing("name")} />
        <Button
          class="quiet"
          icon="again"
          label="Suggest another name"
          onClick={() => campaign.act({ type: "suggestName", name: nameFor(town) })}
          repeats
        />
      </div>
      {TOWN_TABLES.map((name) => section(name, isSecret(name), <Entries town={town} table={name} />))}
      <TextField label="Notes that players may see" limit={PASSAGE_LIMIT} {...writing("notes")} />
      {section(
        SECRET_NOTES,
        true,
        <TextField label="For the GM alone" limit={PASSAGE_LIMIT} {...writing("secretNotes")} />,
      )}
    </>
  );
}

export function TownScreen(): JSX.Element {
  const app = useApp();
  const { town } = app.campaign.state.value;
  const actions = (
    <>
      {town && (
        <Button icon="share" onClick={() => openDialog(<ShareTownDialog town={town} />)}>
          Share
        </Button>
      )}
      <Button class={town ? "" : "primary big"} icon="die" shortcut="R" onClick={(event) => rollWholeTown(app, event)}>
        Roll a town
      </Button>
    </>
  );
  return (
    <Screen title="Town" corner={<CampaignUndo />} actions={actions}>
      {town ? (
        <TownSheet key={town.id} town={town} />
      ) : (
        <Empty icon="town" title="A long way from anywhere">
          One tap rolls where the town lies, who keeps its secret, where that hides, where you can rest, and what is out
          there. Secrets stay covered until you tap them.
        </Empty>
      )}
    </Screen>
  );
}
