import type { Mood } from '../game/screens';
import { audioContext } from './sound.svelte';

/** `notes` are in hertz, one every `gap` seconds. `buzz` alternates milliseconds of vibration and of rest. */
const CUES: Record<Mood, { notes: number[]; gap: number; buzz: number[] }> = {
  dusk: { notes: [392, 311, 233], gap: 0.32, buzz: [120] },
  dawn: { notes: [392, 494, 587], gap: 0.18, buzz: [50, 70, 50] },
  loss: { notes: [196, 185], gap: 0.8, buzz: [260] },
  end: { notes: [262, 330, 392, 523], gap: 0.2, buzz: [60, 60, 60, 60, 180] },
};
const VOLUME = 0.09;
const RING_SECONDS = 1.6;

/** Only the latest cue waits for a suspended context, or all that were missed would sound at once. */
let waiting: Mood | null = null;

export function chime(mood: Mood): void {
  const context = audioContext();
  waiting = mood;
  context.resume().then(
    () => {
      if (waiting) play(context, waiting);
      waiting = null;
    },
    () => undefined,
  );
}

function play(context: AudioContext, mood: Mood): void {
  const { notes, gap } = CUES[mood];
  for (const [i, frequency] of notes.entries()) {
    const start = context.currentTime + i * gap;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setTargetAtTime(VOLUME, start, 0.01).setTargetAtTime(0, start + 0.05, RING_SECONDS / 5);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

export const buzz = (mood: Mood) => navigator.vibrate(CUES[mood].buzz);
