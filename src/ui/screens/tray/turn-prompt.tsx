import type { JSX } from "preact";
import { findOnStage } from "../../../campaign/campaign-state.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { isElsewhere } from "../../parts/live-table.tsx";
import { useApp } from "../../parts/use-app.ts";
import { nameOfWeapon } from "./aim-words.ts";
import { AttackDialog } from "./attack-dialog.tsx";
import { PowerButtons } from "./powers.tsx";

/** More than these are under Attack. */
const POWERS_ON_THE_FELT = 2;

/** Stands where a result would, until the fighter rolls. */
export function TurnPrompt({ fight }: { fight: Fight }): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll } = app;
  const state = campaign.state.value;
  const sheet = seats.selected.value;
  const { aim } = nextRoll.setup.value;
  const victim = findOnStage(state, aim?.target);
  const fighter = findOnStage(state, fight.turn);
  const isOut = fighter?.level === "Gone";
  return (
    <>
      <div class="verdict turn-prompt" role="status" aria-label="Turn">
        <strong dir="auto">{fighter?.name}</strong>{" "}
        <p>
          is {isOut ? "out" : "up"}, in round {fight.round}
        </p>
      </div>
      <div class="row follow-ups choices">
        {aim && (
          <Button hint={victim ? `at ${victim.name}` : "no target"} onClick={() => openDialog(<AttackDialog />)}>
            {nameOfWeapon(sheet, aim.weapon)}
          </Button>
        )}
        {sheet.id === fight.turn
          ? !isOut && <PowerButtons most={POWERS_ON_THE_FELT} />
          : !isElsewhere(app, fight.turn) && (
              <Button onClick={() => seats.select(fight.turn)}>Back to {fighter?.name}</Button>
            )}
      </div>
    </>
  );
}
