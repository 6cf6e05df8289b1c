/** Short synthesised sounds: nothing to download. */
import { storedSignal } from "../../storage";
import { onGesture } from "./gesture";

export const muted = storedSignal("muted", false);

type Tone = [hertz: number, at: number, seconds: number];

const SOUNDS = {
  move: [[210, 0, 0.09]],
  capture: [
    [260, 0, 0.08],
    [150, 0.09, 0.14],
  ],
  home: [659, 880].map((hertz, n): Tone => [hertz, n * 0.1, 0.25]),
  roll: [0, 0.07, 0.16, 0.28].map((at, n): Tone => [520 - n * 60, at, 0.04]),
  // Wood: the tighter a block sits, the lower and longer it sounds.
  loose: [[760, 0, 0.06]],
  tight: [0, 0.07].map((at): Tone => [330, at, 0.08]),
  stuck: [0, 0.05, 0.1, 0.15].map((at, n): Tone => [140 - n * 8, at, 0.12]),
  slide: [0, 1, 2, 3, 4, 5].map((n): Tone => [170 + n * 9, n * 0.03, 0.04]),
  knock: [430, 1170].map((hertz): Tone => [hertz, 0, 0.05]),
  call: [660, 880, 660, 880].map((hertz, n): Tone => [hertz, n * 0.18, 0.3]),
  win: [523, 659, 784, 1047].map((hertz, n): Tone => [hertz, n * 0.12, 0.35]),
  end: [392, 330].map((hertz, n): Tone => [hertz, n * 0.2, 0.4]),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

function resume(): void {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function audioContext(): AudioContext {
  audio ??= new AudioContext();
  resume();
  return audio;
}

onGesture(audioContext);
// An iPhone interrupts the sound when it locks.
document.addEventListener("visibilitychange", () => document.hidden || resume());
// An iPhone's silent switch mutes every kind of session but "playback".
muted.subscribe((silent) => {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = silent ? "auto" : "playback";
});

export function play(sound: Sound): void {
  if (muted.peek() || audio?.state !== "running") return;
  for (const [hertz, at, seconds] of SOUNDS[sound] as Tone[]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
