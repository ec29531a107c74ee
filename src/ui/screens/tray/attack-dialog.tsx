import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Aim } from "../../../campaign/campaign-state.ts";
import { WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { SheetPicker } from "../../parts/sheets/sheet-picker.tsx";
import { VehicleChoices } from "../../parts/sheets/take-hit-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";
import { PowerButtons } from "./powers.tsx";

export function AttackDialog(): JSX.Element {
  const { campaign, seats, nextRoll } = useApp();
  const attacker = seats.selected.value;
  const { aim } = nextRoll.setup.value;
  const fighting = new Set(campaign.state.value.fight?.order.map(({ sheet }) => sheet));
  const targets = seats.everyone.value
    .filter(({ id, level }) => id !== attacker.id && level !== "Gone")
    .sort((a, b) => Number(fighting.has(b.id)) - Number(fighting.has(a.id)));
  const [chosen, setChosen] = useState(aim?.target);
  const target = targets.find(({ id }) => id === chosen);
  const usual = attacker.weapon ?? "Blunt";
  function pick(id?: string): void {
    setChosen(id);
    if (aim) nextRoll.choose({ aim: { ...aim, target: id } });
  }
  function takeAim(taken?: Aim): void {
    nextRoll.choose({ aim: taken });
    closeDialog();
  }
  const weapons = (
    <div class="stack">
      <fieldset>
        <legend>With what? Then roll on the tray.</legend>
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
      <VehicleChoices victim={target} rider={attacker.id} />
    </div>
  );
  return (
    <Dialog title={`${attacker.name} attacks`} actions={weapons}>
      <SheetPicker sheets={targets} chosen={chosen} onPick={pick} />
      <div class="chips">
        <Button hint="read out the harm" pressed={!target} onClick={() => pick()}>
          No target
        </Button>
        {aim && (
          <Button hint="roll for something else" onClick={() => takeAim()}>
            No attack
          </Button>
        )}
        <PowerButtons />
      </div>
    </Dialog>
  );
}
