const DOUBLE_TAP_MS = 350;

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
