import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import type { DieWanted } from "./die.tsx";

import { DIE_NAMES, Die } from "./die.tsx";
import { SmallDice } from "./small-dice.tsx";

interface KeypadProps {
  title: string;
  wanted: DieWanted[];
  onDone(faces?: number[]): void;
}

export function Keypad({ title, wanted, onDone }: KeypadProps): JSX.Element {
  const [faces, setFaces] = useState<number[]>([]);
  useLayoutEffect(() => () => onDone(), []);
  const { kind, sides = 6, purpose } = wanted[faces.length] as DieWanted;
  function enter(face: number): void {
    const entered = [...faces, face];
    if (entered.length < wanted.length) setFaces(entered);
    else {
      onDone(entered);
      closeDialog();
    }
  }
  return (
    <Dialog title={title}>
      <p class="keypad-asks" aria-live="polite">
        <b>{purpose ?? DIE_NAMES[kind]}</b>{" "}
        {wanted.length > 1 && (
          <small>
            {faces.length + 1} of {wanted.length}
          </small>
        )}
      </p>
      <FaceKeys kind={kind} sides={sides} onEnter={enter} />
      {/* Lowest, so that the keys open clear of the thumb that tapped Roll. */}
      <div class="keypad-entered">
        {faces.length > 0 && wanted.every((die) => (die.sides ?? 6) === 6) ? (
          <SmallDice dice={faces.map((face, index) => ({ kind: (wanted[index] as DieWanted).kind, face }))} />
        ) : (
          <p>{faces.join(", ") || "Roll your own dice, and tap what each one shows."}</p>
        )}
        {faces.length > 0 && (
          <Button repeats onClick={() => setFaces(faces.slice(0, -1))}>
            Take back
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function FaceKeys({ kind, sides = 6, onEnter }: DieWanted & { onEnter(face: number): unknown }): JSX.Element {
  return (
    <div class={sides === 6 ? "keypad pipped" : "keypad"}>
      {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
        <Button
          key={face}
          repeats
          label={`Enter ${face}`}
          shortcut={face < 10 ? `${face}` : undefined}
          onClick={() => onEnter(face)}
        >
          <span aria-hidden="true">{sides === 6 ? <Die kind={kind} face={face} /> : face}</span>
        </Button>
      ))}
    </div>
  );
}
