import { runningAudio } from "./output";

export { muted } from "./output";

/** A tone that slides between two pitches in hertz, or noise whose filter does. Times are in ms. */
type Note = [wave: OscillatorType | "noise", from: number, to: number, length: number, at?: number];

function repeated([wave, from, to, length]: Note, times: number, every: number): Note[] {
  return Array.from({ length: times }, (_, index) => [wave, from, to, length, index * every]);
}

/** Those of shots and bursts go by Effect.style. */
const SOUNDS: Record<string, Note[]> = {
  beam: [["sawtooth", 520, 480, 380]],
  laser: repeated(["square", 1500, 400, 90], 2, 110),
  battery: repeated(["square", 1500, 400, 90], 2, 110),
  particle: [["triangle", 300, 1400, 300]],
  projectile: repeated(["noise", 2400, 500, 70], 3, 100),
  macro: repeated(["noise", 900, 90, 200], 3, 90),
  railgun: [["sawtooth", 3200, 120, 160]],
  gatling: repeated(["noise", 4000, 1500, 28], 8, 42),
  cannon: [["sine", 190, 40, 380]],
  projector: [["sawtooth", 70, 420, 420]],
  claw: repeated(["square", 110, 60, 110], 2, 160),
  fighters: repeated(["triangle", 1900, 1200, 40], 5, 60),
  launch: [["noise", 250, 2600, 420]],
  shield: [["sine", 980, 620, 320]],
  spark: [["noise", 3000, 300, 220]],
  blast: [["noise", 1300, 60, 600]],
  wreck: [
    ["noise", 1600, 40, 1200],
    ["sine", 90, 28, 1000],
  ],
  jump: [["sine", 160, 2400, 700]],
  scan: [["sine", 1320, 1300, 400]],
  tick: [["square", 1050, 1000, 35]],
  ping: repeated(["sine", 1560, 1560, 120], 2, 140),
  summons: [
    ["sine", 660, 660, 220],
    ["sine", 990, 990, 420, 150],
  ],
};
const VOLUME = 0.07;
const SILENCE = 0.0005;

let noise: AudioBuffer | undefined;

export function play(name: string, delayMs = 0): void {
  const audio = runningAudio();
  if (!audio) return;
  noise ??= whiteNoise(audio);
  for (const [wave, from, to, length, at = 0] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + (delayMs + at) / 1000;
    const end = start + length / 1000;
    const slide = (param: AudioParam, first: number, last: number) =>
      param.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end);
    const hiss = wave === "noise";
    const source = hiss
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
    const filter = new BiquadFilterNode(audio, { type: "lowpass", frequency: 4000 });
    const gain = new GainNode(audio);
    slide((source instanceof OscillatorNode ? source : filter).frequency, from, to);
    slide(gain.gain, hiss || wave === "sine" ? 3 * VOLUME : VOLUME, SILENCE);
    source.connect(filter).connect(gain).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
