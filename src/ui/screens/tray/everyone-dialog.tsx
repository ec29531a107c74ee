import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { NewCharacterDialog } from "../../parts/sheets/new-character.tsx";
import { SheetPicker } from "../../parts/sheets/sheet-picker.tsx";
import { useApp } from "../../parts/use-app.ts";

export function EveryoneDialog(): JSX.Element {
  const { seats } = useApp();
  function pick(id: string): void {
    seats.select(id);
    closeDialog();
  }
  const actions = (
    <Button icon="plus" onClick={() => openDialog(<NewCharacterDialog />)}>
      New character
    </Button>
  );
  return (
    <Dialog title="Who rolls?" actions={actions}>
      <SheetPicker sheets={seats.own.value} chosen={seats.selected.value.id} onPick={pick} />
    </Dialog>
  );
}
