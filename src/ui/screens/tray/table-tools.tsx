import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { hasActed, isDecided, usualAim } from "../../../campaign/turns.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { isPlayed } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { GroupDialog } from "../../parts/group/group-dialog.tsx";
import { isElsewhere } from "../../parts/live-table.tsx";
import { NoteDialog } from "../../parts/note-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";
import { AttackDialog } from "./attack-dialog.tsx";
import { HitOffer } from "./hit-offer.tsx";
import { tableParts } from "./table-parts.ts";
import { turnButtonOf } from "./turn-button.ts";
import { TurnPrompt } from "./turn-prompt.tsx";
import "./table-tools.css";

/** A long order begins at whoever's turn it is. */
function turnOrderOf({ campaign }: App, room: number): Sheet[] | undefined {
  const state = campaign.state.value;
  const all = state.fight?.order.flatMap(({ sheet }) => findSheet(state, sheet) ?? []);
  const first = all && all.length > room ? all.findIndex(({ id }) => id === state.fight?.turn) : 0;
  return all && [...all.slice(first), ...all.slice(0, first)];
}

tableParts.value = { turnButtonOf, turnOrderOf, TurnPrompt, HitOffer };

/** A fighter's turn begins with their usual attack lined up. */
function useUsualAim(): void {
  const { campaign, seats, nextRoll } = useApp();
  const state = campaign.state.value;
  const { fight, felt } = state;
  const sheet = seats.selected.value;
  const isUp = fight?.turn === sheet.id && sheet.level !== "Gone" && !hasActed(state);
  const aim = isUp && !isDecided(state, fight, sheet) ? usualAim(state, fight, sheet) : undefined;
  useLayoutEffect(() => {
    if (!aim) return;
    nextRoll.choose({ aim });
    return () => nextRoll.choose({ aim: undefined });
  }, [sheet.id, fight?.round, felt?.id, aim?.target, aim?.weapon]);
}

/** What a table needs beyond a plain roll. Someone who is playing alone sees less of it. */
export function TableTools(): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll } = app;
  const { fight, group } = campaign.state.value;
  const { aim } = nextRoll.setup.value;
  useUsualAim();
  return (
    <>
      <Button
        class="tool"
        icon="blade"
        pressed={aim && true}
        disabled={seats.selected.value.level === "Gone"}
        shortcut="A"
        onClick={() => openDialog(<AttackDialog />)}
      >
        Attack
      </Button>
      {!isElsewhere(app) && (group || seats.party.value.filter(isPlayed).length > 1) && (
        <Button
          class="tool"
          icon="people"
          label={group ? "Group roll: results waiting" : "Group roll"}
          pressed={group && true}
          shortcut="G"
          onClick={() => openDialog(<GroupDialog />)}
        >
          Group
        </Button>
      )}
      <Button class="tool" icon="pen" label="Jot a note" onClick={() => openDialog(<NoteDialog />)}>
        Note
      </Button>
      {fight && !isElsewhere(app, fight.turn) && (
        <Button
          class="tool"
          icon="next"
          label="Pass the turn"
          shortcut="N"
          onClick={() => campaign.act({ type: "passTurn", from: fight.turn })}
        >
          Pass
        </Button>
      )}
    </>
  );
}
