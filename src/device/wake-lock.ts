import { onNextTap } from "./next-tap.ts";
import { onResume } from "./visibility.ts";

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let release = (): void => {};
  function take(): void {
    release();
    // WebKit refuses until the page has had a tap, and any browser may on a low battery.
    const stopRetry = onNextTap(take);
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    void lock?.then((held) => held && stopRetry());
    release = () => {
      stopRetry();
      void lock?.then((held) => held?.release());
    };
  }
  take();
  // The browser drops the lock whenever the page is hidden.
  const stop = onResume(take);
  return () => {
    stop();
    release();
  };
}
