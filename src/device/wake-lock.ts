import { onResume } from "./visibility.ts";

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function apply(): void {
  void lock?.then((held) => held?.release());
  // Low battery and older iOS refuse; the screen then just sleeps as usual.
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser drops the lock whenever the page is hidden.
onResume(apply);

export function keepAwake(on: boolean): void {
  if (on === wanted) return;
  wanted = on;
  apply();
}
