import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LINE_LIMIT, textProblem } from "../../campaign/limits.ts";
import { randomId } from "../../dice/roll.ts";
import { BOOK_MONSTERS } from "../../small-towns/monsters.ts";
import type { Town, TownEntry, TownTable } from "../../small-towns/town.ts";
import { describeEntry, diceFor, lookUp, TOWN_ENTRIES } from "../../small-towns/town-tables.ts";
import { act } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog, openDialog } from "../controls/dialog.tsx";
import { type DieWanted, getFaces } from "../controls/dice-source.ts";
import { plainDice, SmallDice } from "../controls/small-dice.tsx";
import { DraftField } from "../controls/text-field.tsx";
import { party } from "../seats.ts";
import { slug } from "../words.ts";

export async function rollEntries(tables: readonly TownTable[]): Promise<TownEntry[] | undefined> {
  const wanted = tables.flatMap((table) =>
    (diceFor(table) > 1 ? [`${table}: row`, `${table}: column`] : [table]).map(
      (purpose): DieWanted => ({ kind: "base", purpose }),
    ),
  );
  const faces = await getFaces("The town", wanted);
  return (
    faces &&
    tables.map((table) => {
      const dice = faces.splice(0, diceFor(table));
      return { id: randomId(), table, name: lookUp(table, dice), dice };
    })
  );
}

async function reroll(table: TownTable, id: string): Promise<boolean> {
  const [rolled] = (await rollEntries([table])) ?? [];
  return !!rolled && act({ type: "putTownEntry", entry: { ...rolled, id } });
}

/** Fills the entry with this id, which is a new one unless `replacing`. */
function PickDialog({ table, id, replacing }: { table: TownTable; id: string; replacing?: string }): JSX.Element {
  const [own, setOwn] = useState("");
  const put = (name: string): unknown =>
    closeAfter(act({ type: "putTownEntry", entry: { id, table, name, dice: [] } }));
  const actions = replacing ? (
    <Button class="danger" onClick={() => closeAfter(act({ type: "removeTownEntry", entry: id }))}>
      Remove this entry
    </Button>
  ) : (
    <Button class="primary" icon="die" onClick={() => closeAfter(reroll(table, id))}>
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
      <DraftField label="Or one of your own" value={own} onInput={setOwn} onEnter={() => put(own)} />
      <Button off={!!textProblem(own, LINE_LIMIT, true)} onClick={() => put(own)}>
        Use my own
      </Button>
    </Dialog>
  );
}

function MonstersOfKind({ kind }: { kind: string }): JSX.Element {
  const inBook = BOOK_MONSTERS.filter(({ kinds }) => kinds.includes(kind)).map(({ name }) => name);
  return (
    <div class="chips">
      {party.value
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

export const Entries = ({ town, table }: { town: Town; table: TownTable }): JSX.Element => (
  <>
    {town.entries
      .filter((entry) => entry.table === table)
      .map(({ id, name, dice }) => (
        <div key={id} class="stack options">
          <div class="row entry-name">
            <h3>{name}</h3>
            <SmallDice dice={plainDice(dice)} />
            <Button class="quiet" icon="again" label={`Reroll ${name}`} onClick={() => reroll(table, id)} />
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
      onClick={() => openDialog(<PickDialog table={table} id={randomId()} />)}
    >
      Add
    </Button>
  </>
);
