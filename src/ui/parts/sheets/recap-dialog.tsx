import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignState } from "../../../campaign/campaign-state.ts";
import type { Rest } from "../../../campaign/rest.ts";
import { afterRest, HEALING } from "../../../campaign/rest.ts";
import { LEVEL_NOTES } from "../../../small-towns/health-notes.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { charactersOf, isHurtOrAfraid, recapQuery } from "../../../state/recap.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf, eveningOf } from "../../kit/dates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Choice, Switch } from "../../kit/forms.tsx";
import { toast } from "../../kit/toast.tsx";
import { useApp } from "../use-app.ts";
import { useQuery } from "../use-query.ts";
import { Emblem } from "./emblem.tsx";
import "./recap-dialog.css";

const HEALING_NAMES = { none: "Not at all", "one level": "One level", fully: "Fully" };

export function recapTitleOf(state: CampaignState): string {
  const place = state.town?.name.trim() || state.campaign?.name.trim();
  return place ? `Previously in ${place}` : "Previously at our table";
}

const Told = ({ title, entries }: { title: string; entries: NumberedEntry[] }): JSX.Element | null =>
  entries.length ? (
    <>
      <h3>{title}</h3>
      {entries.map(({ number, note, text }) => (
        <p key={number} class={note ? "written recalled" : "written"} dir="auto">
          {note ? text : text.replace(/^Revealed: /, "")}
        </p>
      ))}
    </>
  ) : null;

const conditionOf = ({ level, fear }: Sheet): string => (fear && level !== "Gone" ? `${level}, ${fear} Fear` : level);

function Condition({ sheet, rest }: { sheet: Sheet; rest?: Rest }): JSX.Element {
  const [now, rested] = [conditionOf(sheet), rest && conditionOf(afterRest(sheet, rest))];
  return (
    <li class="row condition">
      <Emblem sheet={sheet} />
      <p>
        <bdi>{sheet.name}</bdi>: <b>{now}</b>
        <small class="below">{sheet.level !== "Healthy" && LEVEL_NOTES[sheet.level].recovery}</small>
        {rested && sheet.level !== "Gone" && <small class="below">After the rest: {rested}</small>}
      </p>
    </li>
  );
}

export function RecapDialog(): JSX.Element | null {
  const app = useApp();
  const told = useQuery(recapQuery(app, eveningOf));
  const [rest, setRest] = useState<Rest>({ heal: "one level", clearsFear: true });
  if (!told) return null;
  const characters = charactersOf(app);
  const troubled = characters.filter(isHurtOrAfraid);
  const living = troubled.filter(({ level }) => level !== "Gone");
  async function takeRest(): Promise<void> {
    if (await closeAfter(app.campaign.act({ type: "rest", ...rest }))) toast("The party has rested.");
  }
  const isGm = !app.seats.plays.value;
  const actions = isGm && characters.length > 0 && (
    <Button
      class="primary"
      hint="and give back all Focus"
      disabled={characters.every((sheet) => afterRest(sheet, rest) === sheet)}
      onClick={takeRest}
    >
      Rest the party
    </Button>
  );
  return (
    <Dialog title={recapTitleOf(app.campaign.state.value)} actions={actions}>
      <p class="aside recap">{told[0] ? dateOf(eveningOf(told[0])) : "Nothing has been noted or revealed lately."}</p>
      <Told title="Notes" entries={told.filter(({ note }) => note)} />
      <Told title="What came to light" entries={told.filter(({ note }) => !note)} />
      <h3>{troubled.length ? "Hurt or afraid" : "Nobody is hurt or afraid"}</h3>
      <ul class="stack">
        {troubled.map((sheet) => (
          <Condition key={sheet.id} sheet={sheet} rest={isGm ? rest : undefined} />
        ))}
      </ul>
      {isGm && living.some(({ level }) => level !== "Healthy") && (
        <Choice
          label="The rest heals"
          options={HEALING}
          value={rest.heal}
          nameOf={(heal) => HEALING_NAMES[heal]}
          onChoose={(heal) => setRest({ ...rest, heal })}
        />
      )}
      {isGm && living.some(({ fear }) => fear) && (
        <Switch label="Clear Fear" on={rest.clearsFear} onChange={(clearsFear) => setRest({ ...rest, clearsFear })} />
      )}
    </Dialog>
  );
}
