import { rollDie } from "../dice/roll.ts";

let audio: AudioContext | undefined;
let click: AudioBuffer | undefined;

const CLICK_SECONDS = 0.04;

const noise = (): number => rollDie(2001) / 1000 - 1;

/** Must run inside a tap: iOS starts or resumes audio nowhere else. */
export function wakeAudio(): void {
  audio ??= new AudioContext();
  void audio.resume();
  if (click) return;
  click = audio.createBuffer(1, audio.sampleRate * CLICK_SECONDS, audio.sampleRate);
  const samples = click.getChannelData(0);
  samples.set(samples.map((_, index) => noise() * (1 - index / samples.length) ** 5));
}

/** Each is so many milliseconds from now, with a force from 0 to 1. */
export function playClicks(clicks: readonly { ms: number; force: number }[]): void {
  if (!audio) return;
  for (const { ms, force } of clicks) {
    const source = new AudioBufferSourceNode(audio, { buffer: click });
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400 + force * 1100 + noise() * 400, Q: 5 }))
      .connect(new GainNode(audio, { gain: 4 * force }))
      .connect(audio.destination);
    source.start(audio.currentTime + ms / 1000);
  }
}

export function playChord(frequencies: readonly number[]): void {
  if (!audio) return;
  for (const [index, frequency] of frequencies.entries()) {
    const start = audio.currentTime + index * 0.07;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.5);
  }
}
