import type { JSX } from "preact";
import type { LooseRoll } from "../../../dice/loose.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { DieButtons } from "../../parts/dice/die-buttons.tsx";
import { feltDice } from "../../parts/dice/loose-faces.ts";
import { useApp } from "../../parts/use-app.ts";
import { rerollDie } from "./throw-handful.ts";

/** For a handful whose dice lie too small to tap. */
export function RerollDialog({ roll }: { roll: LooseRoll }): JSX.Element {
  const app = useApp();
  function reroll(index: number): void {
    closeDialog();
    void rerollDie(app, roll, index);
  }
  return (
    <Dialog title="Reroll a die">
      <DieButtons dice={feltDice(roll)} verb="Reroll" onChoose={reroll} />
    </Dialog>
  );
}
