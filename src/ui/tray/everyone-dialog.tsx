import type { JSX } from "preact";
import { levelName, type Sheet } from "../../small-towns/sheet.ts";
import { openNewCharacter } from "../card/new-character.tsx";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { everyone, select, selected } from "./setup.ts";

export const conditionOf = (sheet: Sheet): string => levelName(sheet) + (sheet.fear ? `, Fear ${sheet.fear}` : "");

interface PickerProps {
  sheets: readonly Sheet[];
  chosen?: string;
  onPick(id: string): void;
}

export const SheetPicker = ({ sheets, chosen, onPick }: PickerProps): JSX.Element => (
  <div class="picker">
    {sheets.map((sheet) => (
      <Button key={sheet.id} hint={conditionOf(sheet)} pressed={sheet.id === chosen} onClick={() => onPick(sheet.id)}>
        {sheet.name}
      </Button>
    ))}
  </div>
);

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
