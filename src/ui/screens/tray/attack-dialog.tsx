import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { SheetPicker } from "../../parts/sheets/sheet-picker.tsx";
import { VehicleChoices } from "../../parts/sheets/take-hit-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";

export function AttackDialog(): JSX.Element {
  const { campaign, seats, nextRoll } = useApp();
  const attacker = seats.selected.value;
  const fighting = new Set(campaign.state.value.fight?.order.map(({ sheet }) => sheet));
  const targets = seats.everyone.value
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
              disabled={!target}
              onClick={() => {
                nextRoll.choose({ aim: target && { target: target.id, weapon } });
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
