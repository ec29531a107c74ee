const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 20;

let lastThrow: Event | undefined;
let lastAsked: Event | undefined;

// A tap on anything else in between shows that the second throw is meant.
addEventListener("click", (event) => {
  if (event !== lastAsked) lastThrow = undefined;
});

/** For handlers that throw dice: whether this event is the second half of a double tap. */
export function isDoubleTap(event: Event): boolean {
  lastAsked = event;
  if (lastThrow && event.timeStamp - lastThrow.timeStamp < DOUBLE_TAP_MS) return true;
  lastThrow = event;
  return false;
}

let lastPress: PointerEvent | undefined;
let isQuickRetouch = false;

// Not every phone counts taps in a click's `detail`, as it does for a mouse.
addEventListener("pointerdown", (press) => {
  isQuickRetouch =
    !!lastPress &&
    press.timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY) < SAME_SPOT_PX;
  lastPress = press;
});

const isSecondTap = ({ detail }: MouseEvent): boolean =>
  detail > 0 && lastPress?.pointerType === "touch" ? isQuickRetouch : detail > 1;

/** For a button that means something else once it has been tapped. */
export const deliberate =
  (handle: () => unknown) =>
  (event: MouseEvent): unknown =>
    isSecondTap(event) || handle();

let lastControl: Element | undefined;

// The first tap may have put something else under the finger. Only an `.eager` button does no harm then.
addEventListener(
  "click",
  (event) => {
    const target = event.target as Element;
    const control = target.closest("button,a,label,summary") ?? target;
    if (!isSecondTap(event) || control === lastControl || control.matches(".eager")) lastControl = control;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
