import type { JSX } from "preact";
import { enemiesOf, usualAim } from "../../../campaign/turns.ts";
import { isPlayed, type Power } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, openDialog } from "../../kit/dialog-stack.tsx";
import { GroupDialog } from "../../parts/group/group-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";

function targetsOf({ campaign, seats, nextRoll }: App, isForAll: boolean): string[] {
  const state = campaign.state.value;
  const { fight } = state;
  const monster = seats.selected.value;
  const enemies = fight ? enemiesOf(state, fight, monster) : seats.party.value.filter(isPlayed);
  if (isForAll) return enemies.map(({ id }) => id);
  const target = (nextRoll.setup.value.aim ?? (fight && usualAim(state, fight, monster)))?.target;
  return target ? [target] : [];
}

function usePower(app: App, { name, text, test }: Power): void {
  const { id } = app.seats.selected.value;
  const turn = app.campaign.state.value.fight?.turn === id ? id : undefined;
  if (!test) {
    const next = turn && (
      <Button class="primary" onClick={() => closeAfter(app.campaign.act({ type: "passTurn", from: turn }))}>
        Next turn
      </Button>
    );
    const told = (
      <Dialog title={name || "Power"} actions={next}>
        <p dir="auto">{text}</p>
      </Dialog>
    );
    openDialog(told);
    return;
  }
  const { targetsAll, ...called } = test;
  const cause = { name: name || "Power", effect: text };
  openDialog(<GroupDialog power={{ test: called, cause, targets: targetsOf(app, targetsAll), turn }} />);
}

/** The powers of whoever has the tray. One that calls for a test starts it. */
export function PowerButtons({ most }: { most?: number }): JSX.Element {
  const app = useApp();
  return (
    <>
      {app.seats.selected.value.monster?.powers?.slice(0, most).map((power) => (
        <Button
          key={power.id}
          hint={power.test ? (power.test.focus ? `${power.test.focus} test` : "face fear") : "power"}
          onClick={() => usePower(app, power)}
        >
          {power.name || "Power"}
        </Button>
      ))}
    </>
  );
}
