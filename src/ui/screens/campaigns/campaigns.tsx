import type { JSX } from "preact";
import { titleOf } from "../../../campaign/campaign-state.ts";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { HOUSE_RULES, type HouseRule } from "../../../campaign/settings.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import type { CampaignSummary } from "../../../state/library.ts";
import { deleteCampaign, libraryQuery, openCampaign, restoreCampaign, startCampaign } from "../../../state/library.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf } from "../../kit/dates.ts";
import { Switch } from "../../kit/forms.tsx";
import { go } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { DraftField } from "../../parts/draft-field.tsx";
import { isElsewhere, isHosting, Locked } from "../../parts/live-table.tsx";
import { HOUSE_RULE_NOTES } from "../../parts/rule-notes.ts";
import { listNames } from "../../parts/sheets/list-names.ts";
import { TextField } from "../../parts/text-field.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";
import { useQuery } from "../../parts/use-query.ts";

function ThisCampaign(): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const { scope, parts, bookkeeping } = campaign.snapshot.value;
  const settings = campaign.settings.value;
  async function remove(): Promise<void> {
    const hosting = isHosting(app) ? ", and is no longer hosted" : "";
    if (await deleteCampaign(app, scope)) toast(`${titleOf(parts)} is in Recently deleted${hosting}.`);
  }
  return (
    <Panel title="This campaign">
      {isElsewhere(app) && <p class="aside">The GM names it and sets its house rules.</p>}
      <Locked>
        <TextField
          draft="campaign/name"
          label="Campaign name"
          placeholder={titleOf(parts)}
          value={settings.name}
          onSave={(typing) => campaign.act({ type: "nameCampaign", ...typing })}
        />
        {(Object.keys(HOUSE_RULES) as HouseRule[]).map((rule) => (
          <Switch
            key={rule}
            label={HOUSE_RULES[rule]}
            hint={HOUSE_RULE_NOTES[rule]}
            on={settings[rule]}
            onChange={(on) => campaign.act({ type: "setHouseRule", rule, on })}
          />
        ))}
      </Locked>
      <Button class="danger" disabled={!bookkeeping.logged} onClick={remove}>
        Delete this campaign
      </Button>
    </Panel>
  );
}

function NewCampaign(): JSX.Element {
  const app = useApp();
  const { newId } = app;
  const [text = "", setText] = useDraft("new-campaign");
  const problem = textProblem(text, LINE_LIMIT, true);
  async function start(): Promise<void> {
    if (problem) return;
    if (!(await startCampaign(app, { type: "nameCampaign", text, edit: newId() }))) return;
    setText(undefined);
    go("party");
  }
  return (
    <Panel title="Another story">
      <p class="aside">Each campaign keeps its own characters, monsters, town, log and house rules.</p>
      <DraftField label="New campaign’s name" value={text} onInput={setText} onEnter={start} />
      <Button icon="plus" disabled={!!problem} onClick={start}>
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
      {campaigns.map(({ id, title: name, names, changedAt, isLive }) => (
        <Button
          key={id}
          class="option"
          hint={`${isLive ? "At a live table · " : ""}${listNames(names)}${changedAt ? ` · ${dateOf(changedAt)}` : ""}`}
          onClick={async () => (await onPick(id)) && go("party")}
        >
          {verb} {name}
        </Button>
      ))}
    </Panel>
  ) : null;

export function Campaigns(): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const library = useQuery(libraryQuery) ?? [];
  const others = library.filter(({ id, deletedAt }) => id !== campaign.snapshot.value.scope && deletedAt === undefined);
  const deleted = library.filter(({ deletedAt }) => deletedAt !== undefined);
  return (
    <Screen title="Campaigns" corner={<CampaignUndo />}>
      <ThisCampaign />
      <CampaignList
        title="Your other campaigns"
        verb="Open"
        campaigns={others}
        onPick={(id) => openCampaign(app, id)}
      />
      <NewCampaign />
      <CampaignList
        title="Recently deleted"
        verb="Restore"
        campaigns={deleted}
        onPick={(id) => restoreCampaign(app, id)}
      />
    </Screen>
  );
}
