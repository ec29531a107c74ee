import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import type { DieWanted } from "./die.tsx";

import { DIE_NAMES, Die } from "./die.tsx";
import { DieButtons } from "./die-buttons.tsx";
import "./keypad.css";

interface KeypadProps {
  title: string;
  wanted: DieWanted[];
  onDone(faces?: number[]): void;
}

export function Keypad({ title, wanted, onDone }: KeypadProps): JSX.Element {
  const [faces, setFaces] = useState<number[]>([]);
  const [correcting, setCorrecting] = useState<number>();
  const soFar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => () => onDone(), []);
  useLayoutEffect(() => soFar.current?.scrollTo(0, soFar.current.scrollHeight), [faces.length]);
  const asked = correcting ?? faces.length;
  const { kind, sides = 6, purpose } = wanted[asked] as DieWanted;
  function show(entered: number[]): void {
    setFaces(entered);
    setCorrecting(undefined);
  }
  function enter(face: number): void {
    const entered = faces.toSpliced(asked, 1, face);
    if (entered.length < wanted.length) show(entered);
    else {
      onDone(entered);
      closeDialog();
    }
  }
  return (
    <Dialog title={title}>
      <div class="row keypad-top">
        <p class="keypad-asks" aria-live="polite">
          <b>{purpose ?? DIE_NAMES[kind]}</b>{" "}
          {wanted.length > 1 && (
            <small>
              {asked + 1} of {wanted.length}
              {correcting !== undefined && `, in place of the ${faces[correcting]}`}
            </small>
          )}
        </p>
        {faces.length > 0 && (
          <Button class="quiet" repeats onClick={() => show(faces.slice(0, -1))}>
            Take back
          </Button>
        )}
      </div>
      <FaceKeys kind={kind} sides={sides} onEnter={enter} />
      {/* Lowest, so that the keys open clear of the thumb that tapped Roll. */}
      <div class="keypad-so-far" ref={soFar}>
        {faces.length ? (
          <DieButtons
            verb="Correct"
            dice={faces.map((face, index) => ({ ...(wanted[index] as DieWanted), face }))}
            chosen={correcting}
            onChoose={(index) => setCorrecting(index === correcting ? undefined : index)}
          />
        ) : (
          <p>Roll your own dice, and tap what each one shows.{wanted.length > 1 && " To correct one, tap it here."}</p>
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
