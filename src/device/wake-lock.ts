import { onResume } from "./visibility.ts";
/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): unknown => lock?.then((held) => held?.release());
  function take(): void {
    release();
    // Low battery and older iOS refuse; the screen then just sleeps as usual.
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  take();
  // The browser drops the lock whenever the page is hidden.
  const stop = onResume(take);
  return () => {
    stop();
    release();
  };
}
