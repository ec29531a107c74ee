import type { JSX } from "preact";
import { Dialog } from "../../kit/dialog.tsx";
import { DIE_NAMES, type ShownDie } from "./die.tsx";
import { FaceKeys } from "./keypad.tsx";

export const CorrectDieDialog = ({ die, onEnter }: { die: ShownDie; onEnter(face: number): unknown }): JSX.Element => (
  <Dialog title="Correct a die">
    <p class="keypad-asks">
      <b>{DIE_NAMES[die.kind]}</b> <small>in place of the {die.face}</small>
    </p>
    <FaceKeys kind={die.kind} onEnter={onEnter} />
  </Dialog>
);
