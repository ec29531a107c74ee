const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 20;

let lastThrow: Event | undefined;
let lastAsked: Event | undefined;
let lastPress: PointerEvent | undefined;
let isQuickRetouch = false;
/** The control that the last tap was on, if tapping it again at once means something. */
let repeatable: Element | undefined;

/** For handlers that throw dice: whether this event is the second half of a double tap. */
export function isDoubleTap(event: Event): boolean {
  lastAsked = event;
  if (lastThrow && event.timeStamp - lastThrow.timeStamp < DOUBLE_TAP_MS) return true;
  lastThrow = event;
  return false;
}

/** A tap on anything else in between shows that the second throw is meant. */
function forgetThrow(event: Event): void {
  if (event !== lastAsked) lastThrow = undefined;
}

/** Not every phone counts taps in a click's `detail`, as it does for a mouse. */
function notePress(press: PointerEvent): void {
  isQuickRetouch =
    !!lastPress &&
    press.timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY) < SAME_SPOT_PX;
  lastPress = press;
}

export const isSecondTap = ({ detail }: MouseEvent): boolean =>
  detail > 0 && lastPress?.pointerType === "touch" ? isQuickRetouch : detail > 1;

/** A double tap is one tap, whatever the first has put under the finger, except on a button that `repeats`. */
function stopSecondTap(event: MouseEvent): void {
  const target = event.target as Element;
  const control = target.closest("button,a,label,summary") ?? target;
  const repeats = control.matches(".repeats,:not(button,a)");
  if (isSecondTap(event) && !(repeats && control === repeatable)) {
    event.preventDefault();
    event.stopPropagation();
  }
  repeatable = repeats ? control : undefined;
}

export function watchTaps(): void {
  addEventListener("pointerdown", notePress);
  addEventListener("click", stopSecondTap, true);
  addEventListener("click", forgetThrow);
}
