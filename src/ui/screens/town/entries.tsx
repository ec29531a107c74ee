import type { JSX } from "preact";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import { BOOK_MONSTERS } from "../../../small-towns/monsters.ts";
import type { TownTable } from "../../../small-towns/terms.ts";
import type { Town, TownEntry } from "../../../small-towns/town.ts";
import { describeEntry, diceFor, lookUp, TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, openDialog } from "../../kit/dialog-stack.tsx";
import { slug } from "../../kit/words.ts";
import { getFaces } from "../../parts/dice/dice-source.tsx";
import type { DieWanted } from "../../parts/dice/die.tsx";
import { plainDice, SmallDice } from "../../parts/dice/small-dice.tsx";
import { DraftField } from "../../parts/draft-field.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";

export async function rollEntries(app: App, tables: readonly TownTable[]): Promise<TownEntry[] | undefined> {
  const { newId } = app;
  const wanted = tables.flatMap((table) =>
    (diceFor(table) > 1 ? [`${table}: row`, `${table}: column`] : [table]).map(
      (purpose): DieWanted => ({ kind: "base", purpose }),
    ),
  );
  const faces = await getFaces(app, "The town", wanted);
  return (
    faces &&
    tables.map((table) => {
      const dice = faces.splice(0, diceFor(table));
      return { id: newId(), table, name: lookUp(table, dice), dice };
    })
  );
}

async function reroll(app: App, table: TownTable, id: string): Promise<boolean> {
  const { campaign } = app;
  const [rolled] = (await rollEntries(app, [table])) ?? [];
  return !!rolled && campaign.act({ type: "putTownEntry", entry: { ...rolled, id } });
}

/** Fills the entry with this id, which is a new one unless `replacing`. */
function PickDialog({ table, id, replacing }: { table: TownTable; id: string; replacing?: string }): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const [own = "", setOwn] = useDraft(`town/${table}`);
  const put = (name: string): Promise<boolean> =>
    closeAfter(campaign.act({ type: "putTownEntry", entry: { id, table, name, dice: [] } }));
  const putOwn = async (): Promise<unknown> => (await put(own)) && setOwn(undefined);
  const actions = replacing ? (
    <Button class="danger" onClick={() => closeAfter(campaign.act({ type: "removeTownEntry", entry: id }))}>
      Remove this entry
    </Button>
  ) : (
    <Button class="primary" icon="die" onClick={() => closeAfter(reroll(app, table, id))}>
      Roll one
    </Button>
  );
  return (
    <Dialog title={table} actions={actions}>
      <div class="picker">
        {TOWN_ENTRIES[table].map(([name]) => (
          <Button key={name} pressed={name === replacing} onClick={() => put(name)}>
            {name}
          </Button>
        ))}
      </div>
      <DraftField label="Or one of your own" value={own} onInput={setOwn} onEnter={putOwn} />
      <Button disabled={!!textProblem(own, LINE_LIMIT, true)} onClick={putOwn}>
        Use my own
      </Button>
    </Dialog>
  );
}

function MonstersOfKind({ kind }: { kind: string }): JSX.Element {
  const { seats } = useApp();
  const inBook = BOOK_MONSTERS.filter(({ kinds }) => kinds.includes(kind)).map(({ name }) => name);
  return (
    <div class="chips">
      {seats.party.value
        .filter(({ monster }) => monster?.kinds.includes(kind))
        .map(({ id, name }) => (
          <a key={id} class="button" href={`#/sheet/${id}`}>
            {name}
          </a>
        ))}
      <a class="button" href={`#/monsters/${slug(kind)}`}>
        {inBook.length ? `In the book: ${inBook.join(", ")}` : "Make a monster for it"}
      </a>
    </div>
  );
}

export function Entries({ town, table }: { town: Town; table: TownTable }): JSX.Element {
  const app = useApp();
  const { newId } = app;
  return (
    <>
      {town.entries
        .filter((entry) => entry.table === table)
        .map(({ id, name, dice }) => (
          <div key={id} class="stack options">
            <div class="row entry-name">
              <h3>{name}</h3>
              <SmallDice dice={plainDice(dice)} />
              <Button class="quiet" icon="again" label={`Reroll ${name}`} onClick={() => reroll(app, table, id)} />
              <Button
                class="quiet"
                icon="pen"
                label={`Pick in place of ${name}`}
                onClick={() => openDialog(<PickDialog table={table} id={id} replacing={name} />)}
              />
            </div>
            <p>{describeEntry(table, name)}</p>
            {table === "The Unknown" && <MonstersOfKind kind={name} />}
          </div>
        ))}
      <Button
        class="quiet add-entry"
        icon="plus"
        label={`Add to ${table}`}
        onClick={() => openDialog(<PickDialog table={table} id={newId()} />)}
      >
        Add
      </Button>
    </>
  );
}
