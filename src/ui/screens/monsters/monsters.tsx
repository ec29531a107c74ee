import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import {
  BOOK_MONSTERS,
  type BookMonster,
  bookMonster,
  factsOf,
  kindName,
  ownMonster,
} from "../../../small-towns/monsters.ts";
import { TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { Stepper } from "../../kit/forms.tsx";
import { replaceRoute, route } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { slug } from "../../kit/words.ts";
import { DraftField } from "../../parts/draft-field.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";

import "./monsters.css";

const MOST_AT_ONCE = 12;

function Beast({ monster }: { monster: BookMonster }): JSX.Element {
  const { campaign, newId } = useApp();
  const [count, setCount] = useState(1);
  const named = count > 1 ? `${monster.name} × ${count}` : monster.name;
  async function add(): Promise<void> {
    const sheets = Array.from({ length: count }, () => bookMonster(newId(), monster));
    if (!(await campaign.act({ type: "addSheets", sheets }))) return;
    replaceRoute("party");
    toast(`${named} joined the party board, under Monsters.`);
  }
  return (
    <section class="panel stack beast">
      <header class="row">
        <Emblem sheet={{ ...bookMonster("", monster), color: "red" }} />
        <div>
          <h2>{monster.name}</h2>
          <small>{monster.kinds.map(kindName).join(", ")}</small>
        </div>
      </header>
      <p>{monster.card.notes}</p>
      <dl>{factsOf(monster).map(([term, fact]) => [<dt key={term}>{term}</dt>, <dd key={fact}>{fact}</dd>])}</dl>
      <Stepper label="How many" value={count} least={1} most={MOST_AT_ONCE} onStep={(by) => setCount(count + by)} />
      <Button class="primary" onClick={add}>
        Add {named}
      </Button>
    </section>
  );
}

function OwnMonster({ kind }: { kind?: string }): JSX.Element {
  const { campaign, newId } = useApp();
  const [name = "", setName] = useDraft("new-monster");
  const problem = textProblem(name, LINE_LIMIT, true);
  async function make(): Promise<void> {
    const sheet = ownMonster(newId(), name, kind ? [kind] : []);
    if (problem || !(await campaign.act({ type: "addSheets", sheets: [sheet] }))) return;
    setName(undefined);
    replaceRoute(`sheet/${sheet.id}`);
  }
  return (
    <Panel title="A monster of your own">
      <DraftField label="Monster’s name" value={name} onInput={setName} onEnter={make} />
      <Button hint="then give it a track, Focus dice and powers" disabled={!!problem} onClick={make}>
        Make it
      </Button>
    </Panel>
  );
}

/** `#/monsters/the-demon` lists those of one kind. */
export function Monsters(): JSX.Element {
  const kind = TOWN_ENTRIES["The Unknown"].find(([name]) => slug(name) === route.value[1])?.[0];
  const monsters = BOOK_MONSTERS.filter(({ kinds }) => !kind || kinds.includes(kind));
  return (
    <Screen title="Monsters" subtitle={kind} corner={<CampaignUndo />}>
      {!monsters.length && <p class="aside">Our copy of the book has no monster of this kind.</p>}
      {monsters.map((monster) => (
        <Beast key={monster.name} monster={monster} />
      ))}
      <OwnMonster kind={kind} />
    </Screen>
  );
}
