import type { JSX } from "preact";
import { PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import type { TOWN_FIELDS } from "../../../campaign/town-words.ts";
import type { Typing } from "../../../campaign/typing.ts";
import { TOWN_TABLES } from "../../../small-towns/terms.ts";
import { inTableOrder, knownPartOf, type Town } from "../../../small-towns/town.ts";
import { premiseOf } from "../../../small-towns/town-premise.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { CoverSecrets, GmCover } from "../../parts/gm-cover.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { isElsewhere, Locked } from "../../parts/live-table.tsx";
import { TextField } from "../../parts/text-field.tsx";
import { ShareTownDialog } from "../../parts/transfer/share-dialog.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { EntryCard } from "./entry-card.tsx";
import { AddItsMonster } from "./its-monsters.tsx";
import { PickDialog } from "./pick-dialog.tsx";
import { nameFor, rollWholeTown } from "./rolling.ts";
import { Townsfolk } from "./townsfolk.tsx";
import "./town.css";

function AddEntry(): JSX.Element {
  const { newId } = useApp();
  return (
    <div class="chips">
      {TOWN_TABLES.map((table) => (
        <Button
          key={table}
          icon="plus"
          label={`Add to ${table}`}
          onClick={() => openDialog(<PickDialog table={table} id={newId()} />)}
        >
          {table}
        </Button>
      ))}
    </div>
  );
}

function TownSheet({ town }: { town: Town }): JSX.Element {
  const { campaign } = useApp();
  const writing = (field: keyof typeof TOWN_FIELDS) => ({
    value: field === "premise" ? premiseOf(town) : town[field],
    draft: `town/${field}`,
    onSave: (typing: Typing) => campaign.act({ type: "writeTown", field, ...typing }),
  });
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
      <GmCover title="The town’s secrets">
        <div class="chips">
          <CoverSecrets />
          <Button class="quiet" icon="again" onClick={() => campaign.act({ type: "suggestPremise" })} repeats>
            New premise
          </Button>
        </div>
        <TextField class="premise" label="Premise, for the GM alone" limit={PASSAGE_LIMIT} {...writing("premise")} />
      </GmCover>
      {inTableOrder((isGmView.value ? town : knownPartOf(town)).entries).map((entry) => (
        <EntryCard key={entry.id} entry={entry} />
      ))}
      {isGmView.value && <AddEntry />}
      <Townsfolk />
      <TextField label="Notes that players may see" limit={PASSAGE_LIMIT} {...writing("notes")} />
      {isGmView.value && <TextField label="Secret notes" limit={PASSAGE_LIMIT} {...writing("secretNotes")} />}
    </>
  );
}

export function TownScreen(): JSX.Element {
  const app = useApp();
  const { town } = app.campaign.state.value;
  if (isElsewhere(app)) {
    return (
      <Screen title="Town">
        {town ? (
          <Locked>
            <TownSheet key={town.id} town={town} />
          </Locked>
        ) : (
          <Empty icon="town" title="A long way from anywhere">
            The town appears here as the GM reveals it.
          </Empty>
        )}
      </Screen>
    );
  }
  const actions = (
    <>
      {town && (
        <Button icon="share" onClick={() => openDialog(<ShareTownDialog town={town} />)}>
          Share
        </Button>
      )}
      <Button
        class={town ? "" : "primary big"}
        icon="die"
        shortcut="R"
        onClick={(event) => isDoubleTap(event) || rollWholeTown(app)}
      >
        Roll a town
      </Button>
      <AddItsMonster />
    </>
  );
  return (
    <Screen title="Town" corner={<CampaignUndo />} actions={actions}>
      {town ? (
        <TownSheet key={town.id} town={town} />
      ) : (
        <Empty icon="town" title="A long way from anywhere">
          One tap rolls and names a town: where it lies, who keeps its secret, where that hides, where you can rest, and
          what is out there. Secrets stay covered until you tap them.
        </Empty>
      )}
    </Screen>
  );
}
