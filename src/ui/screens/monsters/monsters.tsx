import type { JSX } from "preact";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import { BESTIARY, ownMonster } from "../../../small-towns/monsters.ts";
import { TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { replaceRoute, route } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { slug } from "../../kit/words.ts";
import { DraftField } from "../../parts/draft-field.tsx";
import { showSecrets } from "../../parts/gm-view.ts";
import { Offstage } from "../../parts/group/offstage.tsx";
import { BestiaryList } from "../../parts/sheets/bestiary-list.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";
import { MonsterDialog } from "./monster-dialog.tsx";
import "./monsters.css";

function OwnMonster({ kind }: { kind?: string }): JSX.Element {
  const { campaign, newId } = useApp();
  const [name = "", setName] = useDraft("new-monster");
  const problem = textProblem(name, LINE_LIMIT, true);
  async function make(): Promise<void> {
    const sheet = { ...ownMonster(newId(), name, kind ? [kind] : []), offstage: true };
    if (problem || !(await campaign.act({ type: "addSheets", sheets: [sheet] }))) return;
    setName(undefined);
    showSecrets(true);
    replaceRoute(`sheet/${sheet.id}`);
  }
  return (
    <Panel title="A monster of your own">
      <DraftField label="Monster’s name" value={name} onInput={setName} onEnter={make} />
      <Button hint="offstage, to be given a track, dice and powers" disabled={!!problem} onClick={make}>
        Make it
      </Button>
    </Panel>
  );
}

/** `#/monsters/the-demon` lists those of one kind. */
export function Monsters(): JSX.Element {
  const kind = TOWN_ENTRIES["The Unknown"].find(([name]) => slug(name) === route.value[1])?.[0];
  const monsters = BESTIARY.filter(({ kinds }) => !kind || kinds.includes(kind));
  return (
    <Screen title="Monsters" subtitle={kind} corner={<CampaignUndo />}>
      <Offstage />
      <p class="aside">Each is rated for a straight fight with a party of four: Slight, Serious, Grave or Deadly.</p>
      <BestiaryList entries={monsters} onChoose={(entry) => openDialog(<MonsterDialog entry={entry} />)} />
      <OwnMonster kind={kind} />
    </Screen>
  );
}
