import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../tumble/placement.ts";
import { diceOnScreen } from "../../parts/dice/throw-dice.ts";

/** A finger that moves this far has picked the dice up. */
const PICK_UP_PX = 12;
/** A flick's speed is measured over its last moments. */
const FLICK_MS = 90;

type PointerHandlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
>;

/** Lets a finger pick up the dice and throw them. Returns whether they are held, and the handlers for the felt. */
export function useFlick(
  canPickUp: (event: Event) => boolean,
  onThrow: (event: Event, velocity: Point) => unknown,
): [boolean, PointerHandlers] {
  const [isHeld, setHeld] = useState(false);
  const drag = useRef<{ moves: PointerEvent[]; isHeld: boolean } | undefined>(undefined);

  function putDown(): void {
    drag.current = undefined;
    diceOnScreen.current?.hold();
    setHeld(false);
  }

  function onPointerMove(event: PointerEvent): void {
    const { current } = drag;
    const first = current?.moves[0];
    if (!first || !event.isPrimary) return;
    current.isHeld ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > PICK_UP_PX;
    if (!current.isHeld) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const stale = current.moves.findLastIndex(({ timeStamp }) => event.timeStamp - timeStamp > FLICK_MS);
    current.moves = [...current.moves.slice(Math.max(0, stale)), event];
    diceOnScreen.current?.hold({ x: event.clientX, y: event.clientY });
    setHeld(true);
  }

  function onPointerUp(event: PointerEvent): void {
    const from = drag.current?.isHeld && drag.current.moves[0];
    if (from) {
      const seconds = Math.max(event.timeStamp - from.timeStamp, 1) / 1000;
      onThrow(event, { x: (event.clientX - from.clientX) / seconds, y: (event.clientY - from.clientY) / seconds });
    }
    if (drag.current) putDown();
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.isPrimary) drag.current = canPickUp(event) ? { moves: [event], isHeld: false } : undefined;
  }

  return [isHeld, { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: putDown }];
}
