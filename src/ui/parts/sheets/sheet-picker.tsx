import type { JSX } from "preact";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Emblem } from "./emblem.tsx";
import { conditionOf } from "./sheet-words.ts";
import "./sheet-picker.css";

interface PickerProps {
  sheets: readonly Sheet[];
  chosen?: string;
  onPick(id: string): void;
}

export const SheetPicker = ({ sheets, chosen, onPick }: PickerProps): JSX.Element => (
  <div class="picker">
    {sheets.map((sheet) => (
      <Button key={sheet.id} hint={conditionOf(sheet)} pressed={sheet.id === chosen} onClick={() => onPick(sheet.id)}>
        <Emblem sheet={sheet} />
        {sheet.name}
      </Button>
    ))}
  </div>
);
