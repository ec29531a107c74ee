import type { JSX } from "preact";
import { openNewCharacter } from "../card/new-character.tsx";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { SheetPicker } from "../controls/sheet-picker.tsx";
import { everyone, select, selected } from "../seats.ts";

function EveryoneDialog(): JSX.Element {
  function pick(id: string): void {
    select(id);
    closeDialog();
  }
  const actions = (
    <Button icon="plus" onClick={openNewCharacter}>
      New character
    </Button>
  );
  return (
    <Dialog title="Who rolls?" actions={actions}>
      <SheetPicker sheets={everyone.value} chosen={selected.value.id} onPick={pick} />
    </Dialog>
  );
}

export const openEveryone = (): void => openDialog(<EveryoneDialog />);
