import type { JSX } from "preact";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { DistinctLabel } from "../../kit/distinct-label.tsx";
import { isWide } from "../../kit/landscape.ts";
import { lazy } from "../../kit/lazy.tsx";
import { go } from "../../kit/route.ts";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { HealthBars } from "../../parts/sheets/health-bars.tsx";
import { conditionOf } from "../../parts/sheets/sheet-words.ts";
import { useApp } from "../../parts/use-app.ts";
import { tableParts } from "./table-parts.ts";
import "./roster.css";

const NewCharacterDialog = lazy(() => import("../../parts/sheets/new-character.tsx"), "NewCharacterDialog");
const EveryoneDialog = lazy(() => import("./everyone-dialog.tsx"), "EveryoneDialog");

/** As many as fit a narrow phone at a thumb's width each, and as many as are worth listing beside the tray. */
const SEATS_IN_A_ROW = 5;
const SEATS_AT_THE_SIDE = 12;

function Seat({ sheet, names }: { sheet: Sheet; names: string[] }): JSX.Element {
  const { campaign, seats } = useApp();
  const { id, name, kind } = sheet;
  const isSelected = id === seats.selected.value.id;
  return (
    <button
      type="button"
      class="seat"
      // Spare width goes to the longer names.
      style={{ "--letters": Math.min(Math.max(name.length - 4, 1), 7) }}
      aria-label={name}
      aria-description={conditionOf(sheet)}
      aria-pressed={isSelected}
      aria-current={id === campaign.state.value.fight?.turn || undefined}
      onClick={() =>
        (isSelected && kind !== "guest") || !seats.own.value.includes(sheet) ? go(`sheet/${id}`) : seats.select(id)
      }
    >
      <Emblem sheet={sheet} />
      <DistinctLabel text={name} among={names} />
      <HealthBars sheet={sheet} />
      {isWide.value && <small>{conditionOf(sheet)}</small>}
    </button>
  );
}

/** Guest and townsfolk have a seat only while rolling. In a fight the seats are its order. */
export function Roster(): JSX.Element {
  const app = useApp();
  const [party, selected] = [app.seats.party.value, app.seats.selected.value];
  const room = isWide.value ? SEATS_AT_THE_SIDE : SEATS_IN_A_ROW;
  const usual = app.seats.own.value.filter(({ townsfolk, kind }) => !townsfolk && kind !== "guest");
  const seated = (tableParts.value?.turnOrderOf(app, room) ?? usual).slice(0, room);
  if (!seated.some(({ id }) => id === selected.id)) seated[Math.min(seated.length, room - 1)] = selected;
  const names = seated.map(({ name }) => name);
  return (
    <div class="roster">
      {seated.map((sheet) => (
        <Seat key={sheet.id} sheet={sheet} names={names} />
      ))}
      {(isWide.value || seated.length < room - 1) && (
        <Button class="quiet" icon="plus" label="New character" onClick={() => openDialog(<NewCharacterDialog />)}>
          {party.length && !isWide.value ? undefined : "New character"}
        </Button>
      )}
      {party.length > 0 && (
        <Button class="quiet" icon="people" label="Everyone" onClick={() => openDialog(<EveryoneDialog />)}>
          {isWide.value ? "Everyone" : undefined}
        </Button>
      )}
    </div>
  );
}
