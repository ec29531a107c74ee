import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settingsOf, titleOf } from "../../campaign/campaign-state.ts";
import { LINE_LIMIT, textProblem } from "../../campaign/limits.ts";
import { HOUSE_RULES, type HouseRule } from "../../campaign/settings.ts";
import { randomId } from "../../dice/roll.ts";
import { act, current } from "../../storage/current.ts";
import {
  type CampaignSummary,
  deleteCampaign,
  openCampaign,
  readLibrary,
  restoreCampaign,
  startCampaign,
} from "../../storage/library.ts";
import { Button, UndoButton } from "../controls/button.tsx";
import { deliberate } from "../controls/double-tap.ts";
import { Switch } from "../controls/forms.tsx";
import { Panel, Screen, TableUndo } from "../controls/screen.tsx";
import { DraftField, TextField } from "../controls/text-field.tsx";
import { toast } from "../controls/toast.tsx";
import { useStored } from "../controls/use-stored.ts";
import { dateOf } from "../dates.ts";
import { HOUSE_RULE_NOTES } from "../rules/small-towns-topics.ts";
import { listNames } from "../sheet-words.ts";
import { go } from "../shell/route.ts";

function ThisCampaign(): JSX.Element {
  const { scope, parts, head } = current.value;
  const campaign = settingsOf(parts);
  async function remove(): Promise<void> {
    if (await deleteCampaign(scope)) toast(`${titleOf(parts)} is in Recently deleted.`);
  }
  return (
    <Panel title="This campaign">
      <TextField
        key={scope}
        label="Campaign name"
        placeholder={titleOf(parts)}
        value={campaign.name}
        onSave={(text, edit) => act({ type: "nameCampaign", text, edit })}
      />
      {(Object.keys(HOUSE_RULES) as HouseRule[]).map((rule) => (
        <Switch
          key={rule}
          label={HOUSE_RULES[rule]}
          hint={HOUSE_RULE_NOTES[rule]}
          on={campaign[rule]}
          onChange={(on) => act({ type: "setHouseRule", rule, on })}
        />
      ))}
      <Button class="danger" off={!head.logged} onClick={deliberate(remove)}>
        Delete this campaign
      </Button>
    </Panel>
  );
}

function NewCampaign(): JSX.Element {
  const [text, setText] = useState("");
  const problem = textProblem(text, LINE_LIMIT, true);
  async function start(): Promise<void> {
    if (problem) return;
    setText("");
    if (await startCampaign({ type: "nameCampaign", text, edit: randomId() })) go("party");
  }
  return (
    <Panel title="Another story">
      <p class="aside">Each campaign keeps its own characters, monsters, town, log and house rules.</p>
      <DraftField label="New campaign’s name" value={text} onInput={setText} onEnter={start} />
      <Button icon="plus" off={!!problem} onClick={start}>
        Start the campaign
      </Button>
    </Panel>
  );
}

interface ListProps {
  title: string;
  verb: string;
  campaigns: CampaignSummary[];
  onPick(id: string): Promise<boolean>;
}

const CampaignList = ({ title, verb, campaigns, onPick }: ListProps): JSX.Element | null =>
  campaigns.length ? (
    <Panel title={title}>
      {campaigns.map(({ id, title: name, names, head }) => (
        <Button
          key={id}
          class="option"
          hint={`${listNames(names)}${head.changedAt ? ` · ${dateOf(head.changedAt)}` : ""}`}
          onClick={async () => (await onPick(id)) && go("party")}
        >
          {verb} {name}
        </Button>
      ))}
    </Panel>
  ) : null;

/** Deleting a campaign opens another, whose own Undo would take back the wrong thing. */
function CampaignUndo({ deleted }: { deleted: CampaignSummary[] }): JSX.Element {
  const [last] = deleted.toSorted((a, b) => (b.head.deletedAt ?? 0) - (a.head.deletedAt ?? 0));
  if (!last?.head.deletedAt || last.head.deletedAt < (current.value.head.changedAt ?? 0)) return <TableUndo />;
  return <UndoButton latest={{ label: `Deleted ${last.title}` }} onUndo={() => restoreCampaign(last.id)} />;
}

export function Campaigns(): JSX.Element {
  const library = useStored(readLibrary) ?? [];
  const others = library.filter(({ id, head }) => id !== current.value.scope && !head.deletedAt);
  const deleted = library.filter(({ head }) => head.deletedAt);
  return (
    <Screen title="Campaigns" parent="more" corner={<CampaignUndo deleted={deleted} />}>
      <ThisCampaign />
      <CampaignList title="Your other campaigns" verb="Open" campaigns={others} onPick={openCampaign} />
      <NewCampaign />
      <CampaignList title="Recently deleted" verb="Restore" campaigns={deleted} onPick={restoreCampaign} />
    </Screen>
  );
}
