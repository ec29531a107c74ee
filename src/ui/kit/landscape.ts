import { signal } from "@preact/signals";

/** Narrower than any phone on its side, and wider than any upright. */
const LANDSCAPE = "(orientation: landscape) and (min-width: 540px)";

/** There is room for the party beside the tray. */
export const isWide = signal(false);

/**
 * Gives the page the class `landscape`, and `low` too on a phone. Style sheets use these instead of asking for the
 * orientation, which an on-screen keyboard changes by taking half the height.
 */
export function watchLandscape(): void {
  let width = 0;
  function measure(): void {
    if (innerWidth === width && document.activeElement?.matches(":read-write")) return;
    width = innerWidth;
    isWide.value = width >= 680;
    const { classList } = document.documentElement;
    classList.toggle("landscape", matchMedia(LANDSCAPE).matches);
    classList.toggle("low", matchMedia(`${LANDSCAPE} and (max-height: 480px)`).matches);
  }
  measure();
  addEventListener("resize", measure);
}
