import { playChord, playClicks } from "../../../device/sound.ts";
import type { App } from "../../../state/app.ts";
import type { Impact } from "../../../tumble/paths.ts";

/** In hertz: a rising major chord, a low tritone, and a fall. */
const CHORDS = { triumph: [523, 659, 784, 1047], disaster: [156, 110], fall: [147, 123, 98, 73] };

/** In milliseconds, on and off in turn. */
const BUZZES = { triumph: [25, 50, 25, 50, 45], disaster: [180], fall: [90, 140, 90, 260, 220] };

export type Flourish = keyof typeof CHORDS;

/** Closer than this, two blows are heard and felt as one. */
const BLUR_MS = 28;

function distinct(impacts: readonly Impact[]): Impact[] {
  const kept: Impact[] = [];
  for (const { ms, force } of impacts) {
    const last = kept.at(-1);
    if (last && ms - last.ms < BLUR_MS) last.force = Math.max(last.force, force);
    else kept.push({ ms, force });
  }
  return kept;
}

/** A pulse for each blow, as long as it was hard. A pattern starts with a pulse, so the first is empty. */
function buzzesFor(impacts: readonly Impact[]): number[] {
  let busyUntil = 0;
  const pattern = impacts.flatMap(({ ms, force }) => {
    const [pause, pulse] = [ms - busyUntil, 4 + force * 16];
    busyUntil = ms + pulse;
    return [Math.round(pause), Math.round(pulse)];
  });
  return [0, ...pattern];
}

export function playImpacts({ prefs }: App, impacts: readonly Impact[]): void {
  const { sound, haptics } = prefs.peek();
  if (haptics) navigator.vibrate?.(buzzesFor(distinct(impacts)));
  if (sound) playClicks(distinct(impacts));
}

export function playFlourish({ prefs }: App, flourish: Flourish): void {
  const { sound, haptics } = prefs.peek();
  if (haptics) navigator.vibrate?.(BUZZES[flourish]);
  if (sound) playChord(CHORDS[flourish]);
}
