import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WEAPON_EXAMPLES, WEAPONS } from "../../small-towns/harm.ts";
import { table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog } from "../controls/dialog.tsx";
import { SheetPicker } from "../controls/sheet-picker.tsx";
import { everyone, selected } from "../seats.ts";
import { choose } from "../tray/setup.ts";
import { VehicleChoices } from "./take-hit-dialog.tsx";

export function AttackDialog(): JSX.Element {
  const attacker = selected.value;
  const fighting = new Set(table.value.fight?.order.map(({ sheet }) => sheet));
  const targets = everyone.value
    .filter(({ id, level }) => id !== attacker.id && level !== "Gone")
    .sort((a, b) => Number(fighting.has(b.id)) - Number(fighting.has(a.id)));
  const [chosen, setChosen] = useState<string>();
  const target = targets.find(({ id }) => id === chosen);
  const weapons = (
    <div class="stack">
      <fieldset>
        <legend>{target ? `With what? Then roll on the tray.` : "Choose a target first"}</legend>
        <div class="thirds">
          {WEAPONS.map((weapon) => (
            <Button
              key={weapon}
              hint={WEAPON_EXAMPLES[weapon]}
              off={!target}
              onClick={() => {
                choose({ aim: target && { target: target.id, weapon } });
                closeDialog();
              }}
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
      {!targets.length && <p class="aside">Nobody else is left standing.</p>}
      <SheetPicker sheets={targets} chosen={chosen} onPick={setChosen} />
    </Dialog>
  );
}
