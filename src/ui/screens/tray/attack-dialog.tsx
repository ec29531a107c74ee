import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unamended } from "../../../campaign/amend.ts";
import type { Aim, Roll } from "../../../campaign/campaign-state.ts";
import { findOnStage } from "../../../campaign/campaign-state.ts";
import { usualWeaponOf, WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog } from "../../kit/dialog-stack.tsx";
import { SheetPicker } from "../../parts/sheets/sheet-picker.tsx";
import { VehicleChoices } from "../../parts/sheets/take-hit-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";
import { PowerButtons } from "./powers.tsx";

/** Lines up the next roll's attack or, given a roll, turns that one on someone else. */
export function AttackDialog({ amending }: { amending?: Roll }): JSX.Element {
  const { campaign, seats, nextRoll } = useApp();
  const attacker = findOnStage(campaign.state.value, amending?.sheet) ?? seats.selected.value;
  const { aim } = amending ?? nextRoll.setup.value;
  const fighting = new Set(campaign.state.value.fight?.order.map(({ sheet }) => sheet));
  const likelihood = ({ id, monster }: Sheet): number =>
    2 * Number(fighting.has(id)) + Number(!monster !== !attacker.monster);
  const targets = seats.everyone.value
    .filter(({ id, level }) => id !== attacker.id && level !== "Gone")
    .sort((a, b) => likelihood(b) - likelihood(a));
  const [chosen, setChosen] = useState(aim?.target);
  const target = targets.find(({ id }) => id === chosen);
  const usual = usualWeaponOf(attacker);
  function pick(id?: string): void {
    setChosen(id);
    if (aim && !amending) nextRoll.choose({ aim: { ...aim, target: id } });
  }
  function takeAim(taken?: Aim): void {
    if (amending) {
      void closeAfter(campaign.act({ type: "amend", ...unamended(amending), newAim: taken }));
      return;
    }
    nextRoll.choose({ aim: taken });
    closeDialog();
  }
  const weapons = (
    <div class="stack">
      <fieldset>
        <legend>With what? {amending ? "The dice stay as they fell." : "Then roll on the tray."}</legend>
        <div class="thirds">
          {WEAPONS.map((weapon) => (
            <Button
              key={weapon}
              hint={(weapon === usual && attacker.card.weaponName?.trim()) || WEAPON_EXAMPLES[weapon]}
              pressed={weapon === aim?.weapon}
              onClick={() => takeAim({ target: target?.id, weapon })}
            >
              {weapon}
            </Button>
          ))}
        </div>
      </fieldset>
      {!amending && !seats.plays.value && <VehicleChoices victim={target} rider={attacker.id} />}
    </div>
  );
  return (
    <Dialog title={`${attacker.name} attacks`} actions={weapons}>
      <SheetPicker sheets={targets} chosen={chosen} onPick={pick} />
      <div class="chips">
        <Button hint="read out the harm" pressed={!target} onClick={() => pick()}>
          No target
        </Button>
        {aim && !amending && (
          <Button hint="roll for something else" onClick={() => takeAim()}>
            No attack
          </Button>
        )}
        {!amending && <PowerButtons />}
      </div>
    </Dialog>
  );
}
