import { rollDie } from "../dice/roll.ts";

let audio: AudioContext | undefined;
let click: AudioBuffer | undefined;

const CLICK_SECONDS = 0.04;

/** When each die strikes the felt, and how hard. */
const BOUNCES = [
  [0.11, 1],
  [0.25, 0.5],
  [0.34, 0.2],
] as const;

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

export function playClatter(dice: number): void {
  if (!audio) return;
  const heard = Math.min(dice, 6);
  for (let die = 0; die < heard; die++) {
    for (const [time, force] of BOUNCES) {
      const source = new AudioBufferSourceNode(audio, { buffer: click });
      source
        .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1900 + noise() * 700, Q: 5 }))
        .connect(new GainNode(audio, { gain: (4 * force) / Math.sqrt(heard) }))
        .connect(audio.destination);
      source.start(audio.currentTime + time + die * 0.013 + noise() * 0.01);
    }
  }
}

export function playChord(frequencies: readonly number[]): void {
  if (!audio) return;
  for (const [index, frequency] of frequencies.entries()) {
    const start = audio.currentTime + 0.36 + index * 0.07;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.5);
  }
}
