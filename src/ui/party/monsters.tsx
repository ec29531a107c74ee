import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LINE_LIMIT, textProblem } from "../../campaign/limits.ts";
import { randomId } from "../../dice/roll.ts";
import {
  BOOK_MONSTERS,
  type BookMonster,
  bookMonster,
  factsOf,
  kindName,
  ownMonster,
} from "../../small-towns/monsters.ts";
import { TOWN_ENTRIES } from "../../small-towns/town-tables.ts";
import { act } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { Stepper } from "../controls/forms.tsx";
import { Panel, Screen, TableUndo } from "../controls/screen.tsx";
import { DraftField } from "../controls/text-field.tsx";
import { toast } from "../controls/toast.tsx";
import { replaceRoute, route } from "../shell/route.ts";
import { slug } from "../words.ts";

const MOST_AT_ONCE = 12;

function Beast({ monster }: { monster: BookMonster }): JSX.Element {
  const [count, setCount] = useState(1);
  const named = count > 1 ? `${monster.name} × ${count}` : monster.name;
  async function add(): Promise<void> {
    const sheets = Array.from({ length: count }, () => bookMonster(randomId(), monster));
    if (!(await act({ type: "addSheets", sheets }))) return;
    replaceRoute("party");
    toast(`${named} joined the party board, under Monsters.`);
  }
  return (
    <section class="panel stack beast">
      <div>
        <h2>{monster.name}</h2>
        <small>{monster.kinds.map(kindName).join(", ")}</small>
      </div>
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
  const [name, setName] = useState("");
  const problem = textProblem(name, LINE_LIMIT, true);
  async function make(): Promise<void> {
    const sheet = ownMonster(randomId(), name, kind ? [kind] : []);
    if (!problem && (await act({ type: "addSheets", sheets: [sheet] }))) replaceRoute(`sheet/${sheet.id}`);
  }
  return (
    <Panel title="A monster of your own">
      <DraftField label="Monster’s name" value={name} onInput={setName} onEnter={make} />
      <Button hint="then give it a track, Focus dice and powers" off={!!problem} onClick={make}>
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
    <Screen title="Monsters" subtitle={kind} parent="party" corner={<TableUndo />}>
      {!monsters.length && <p class="aside">Our copy of the book has no monster of this kind.</p>}
      {monsters.map((monster) => (
        <Beast key={monster.name} monster={monster} />
      ))}
      <OwnMonster kind={kind} />
    </Screen>
  );
}
