import { playChord, playClatter, wakeAudio } from "../../../device/sound.ts";
import type { App } from "../../../state/app.ts";

export type Flourish = "triumph" | "disaster";

/** In hertz: a rising major chord, and a low tritone. */
const CHORDS: Record<Flourish, number[]> = { triumph: [523, 659, 784, 1047], disaster: [156, 110] };

/** In milliseconds, on and off in turn. */
const BUZZES = { plain: [12, 90, 8], triumph: [12, 90, 8, 200, 25, 50, 25, 50, 45], disaster: [12, 90, 8, 200, 180] };

export function wakeSound({ prefs }: App): void {
  if (prefs.peek().sound) wakeAudio();
}

export function rattle({ prefs }: App, dice: number, flourish?: Flourish): void {
  const { sound, haptics } = prefs.peek();
  if (haptics) navigator.vibrate?.(BUZZES[flourish ?? "plain"]);
  if (!sound) return;
  playClatter(dice);
  if (flourish) playChord(CHORDS[flourish]);
}
