import type { JSX } from "preact";
import { MAX_MODIFIER } from "../../small-towns/test.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { Stepper } from "../controls/forms.tsx";
import { signed } from "../words.ts";
import { choose, setup } from "./setup.ts";

const USUAL = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

export const ModifierStepper = ({ value, onSet }: { value: number; onSet(value: number): void }): JSX.Element => (
  <Stepper label="Modifier" value={value} least={-MAX_MODIFIER} most={MAX_MODIFIER} onStep={(by) => onSet(value + by)}>
    {signed(value)}
  </Stepper>
);

function ModifierDialog(): JSX.Element {
  const { modifier } = setup.value;
  function settleOn(value: number): void {
    choose({ modifier: value });
    closeDialog();
  }
  return (
    <Dialog title="The GM’s modifier">
      <p class="aside">For the next roll only.</p>
      <ModifierStepper value={modifier} onSet={(value) => choose({ modifier: value })} />
      <div class="keypad">
        {USUAL.map((value) => (
          <Button key={value} pressed={value === modifier} onClick={() => settleOn(value)}>
            {signed(value)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export const openModifier = (): void => openDialog(<ModifierDialog />);
