import type { JSX } from "preact";
import { MAX_MODIFIER } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { Stepper } from "../../kit/forms.tsx";
import { signed } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";

const USUAL = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

export const ModifierStepper = ({ value, onSet }: { value: number; onSet(value: number): void }): JSX.Element => (
  <Stepper label="Modifier" value={value} least={-MAX_MODIFIER} most={MAX_MODIFIER} onStep={(by) => onSet(value + by)}>
    {signed(value)}
  </Stepper>
);

export function ModifierDialog(): JSX.Element {
  const { nextRoll } = useApp();
  const { modifier } = nextRoll.setup.value;
  function chooseAndClose(value: number): void {
    nextRoll.choose({ modifier: value });
    closeDialog();
  }
  return (
    <Dialog title="The GM’s modifier">
      <p class="aside">For the next roll only.</p>
      <ModifierStepper value={modifier} onSet={(value) => nextRoll.choose({ modifier: value })} />
      <div class="keypad">
        {USUAL.map((value) => (
          <Button key={value} pressed={value === modifier} onClick={() => chooseAndClose(value)}>
            {signed(value)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
