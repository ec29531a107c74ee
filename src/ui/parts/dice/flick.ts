import type { Point } from "../../../tumble/placement.ts";
import type { DiceCanvas } from "./dice-canvas.ts";

/** A finger that moves this far has picked the dice up. */
const PICK_UP_PX = 12;
/** A flick's speed is measured over its last moments. */
const FLICK_MS = 90;

export interface FlickHandlers {
  canPickUp(event: Event): boolean;
  onHold(isHeld: boolean): void;
  /** The velocity is in pixels a second. */
  onFlick(event: Event, velocity: Point): unknown;
}

/** Lets a finger pick the dice up from the felt, and throw them by letting go. */
export function watchFlicks(felt: HTMLElement, dice: DiceCanvas, handlers: () => FlickHandlers | undefined): void {
  let moves: PointerEvent[] = [];
  let isHeld = false;

  function putDown(): void {
    moves = [];
    if (!isHeld) return;
    isHeld = false;
    dice.hold();
    handlers()?.onHold(false);
  }

  felt.onpointerdown = (event) => {
    if (event.isPrimary) moves = handlers()?.canPickUp(event) ? [event] : [];
  };

  felt.onpointermove = (event) => {
    const [first] = moves;
    if (!first || !event.isPrimary) return;
    // A mouse button that was let go outside the felt.
    if (!event.buttons) return putDown();
    if (!isHeld && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < PICK_UP_PX) return;
    isHeld = true;
    felt.setPointerCapture(event.pointerId);
    const stale = moves.findLastIndex(({ timeStamp }) => event.timeStamp - timeStamp > FLICK_MS);
    moves = [...moves.slice(Math.max(0, stale)), event];
    dice.hold({ x: event.clientX, y: event.clientY });
    handlers()?.onHold(true);
  };

  felt.onpointerup = (event) => {
    const [from] = moves;
    if (isHeld && from) {
      const seconds = Math.max(event.timeStamp - from.timeStamp, 1) / 1000;
      handlers()?.onFlick(event, {
        x: (event.clientX - from.clientX) / seconds,
        y: (event.clientY - from.clientY) / seconds,
      });
    }
    putDown();
  };

  felt.onpointercancel = putDown;
}
