import type { JSX } from "preact";
import type { TownEntry } from "../../../small-towns/town.ts";
import { isKnown, titleOfEntry } from "../../../small-towns/town.ts";
import { describeEntry } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { plainDice, SmallDice } from "../../parts/dice/small-dice.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { useApp } from "../../parts/use-app.ts";
import { EntryDialog } from "./entry-dialog.tsx";
import { ItsMonsters } from "./its-monsters.tsx";
import { rollEntry } from "./rolling.ts";
import "../../parts/sheets/index-card.css";

function EntryControls({ entry }: { entry: TownEntry }): JSX.Element {
  const app = useApp();
  const { id, table, name, dice } = entry;
  const known = isKnown(entry);
  const verb = known ? "Make secret" : "Reveal";
  return (
    <div class="row entry-controls">
      <Button
        class="quiet"
        icon="eye"
        label={`${verb}: ${name}`}
        onClick={() => app.campaign.act({ type: "setEntryKnown", entry: id, known: !known })}
      >
        {verb}
      </Button>
      <SmallDice dice={plainDice(dice)} />
      <Button class="quiet" icon="again" label={`Reroll ${name}`} onClick={() => rollEntry(app, table, id)} />
      <Button class="quiet" icon="pen" label={`Edit ${name}`} onClick={() => openDialog(<EntryDialog id={id} />)} />
    </div>
  );
}

export function EntryCard({ entry }: { entry: TownEntry }): JSX.Element {
  const { table, name, notes, fearEffect } = entry;
  const title = titleOfEntry(entry);
  const known = isKnown(entry);
  return (
    <>
      <section class="index-card town-entry">
        <header class="row">
          <small>{title === name ? table : `${table} · ${name}`}</small>
          {isGmView.value && <span class={known ? "tag known" : "tag"}>{known ? "Players know" : "Secret"}</span>}
        </header>
        <h2 dir="auto">{title}</h2>
        <p>{describeEntry(table, name)}</p>
        {notes?.trim() && (
          <div class="written" dir="auto">
            {notes}
          </div>
        )}
        {fearEffect?.trim() && (
          <div class="written">
            <b>Its Fear:</b> <bdi>{fearEffect}</bdi>
          </div>
        )}
        {isGmView.value && <EntryControls entry={entry} />}
      </section>
      {isGmView.value && table === "The Unknown" && <ItsMonsters kind={name} />}
    </>
  );
}
