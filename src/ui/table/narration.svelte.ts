import { language, locale } from '../app/language.svelte';
import { recall, remember } from '../app/preferences';
import type { Mood } from '../screens';
import { buzz, chime } from './cues';

export type Channel = 'voice' | 'chimes' | 'buzz';

export const CHANNELS = Object.entries({
  voice: 'speechSynthesis' in window,
  chimes: 'AudioContext' in window,
  buzz: 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches,
}).flatMap(([channel, isPossible]) => (isPossible ? (channel as Channel) : []));

/** What this device does aloud. All of it is off until asked for, and is given nothing but what is public. */
class Narration {
  private on = $state.raw(CHANNELS.filter((channel) => recall(`narration:${channel}`) === 'on'));
  private voices = $state.raw<SpeechSynthesisVoice[]>([]);
  /** A browser keeps a page silent until it has been tapped. */
  private wasTapped = $state(navigator.userActivation?.hasBeenActive ?? true);

  constructor() {
    addEventListener('click', () => (this.wasTapped = true), { capture: true, once: true });
    if (!CHANNELS.includes('voice')) return;
    this.voices = speechSynthesis.getVoices();
    speechSynthesis.onvoiceschanged = () => (this.voices = speechSynthesis.getVoices());
  }

  get isMuffled(): boolean {
    return this.on.length > 0 && !this.wasTapped;
  }

  /** One on the device comes first: it works offline, and sends the players' names nowhere. */
  get voice(): SpeechSynthesisVoice | undefined {
    const known = this.voices.filter(({ lang }) => lang.toLowerCase().startsWith(language.current));
    return known.find(({ localService }) => localService) ?? known[0];
  }

  isOn(channel: Channel): boolean {
    return this.on.includes(channel);
  }

  /** Turning one on gives a sample of it. */
  turn(channel: Channel, isOn: boolean, sample: string): void {
    this.on = CHANNELS.filter((one) => (one === channel ? isOn : this.isOn(one)));
    remember(`narration:${channel}`, isOn ? 'on' : 'off');
    if (isOn) this.tell('dawn', sample, [channel]);
    else if (channel === 'voice') speechSynthesis.cancel();
  }

  tell(mood: Mood, text: string, channels = this.on): void {
    if (!this.wasTapped) return;
    if (channels.includes('chimes')) chime(mood);
    if (channels.includes('buzz')) buzz(mood);
    if (!channels.includes('voice')) return;
    const speech = new SpeechSynthesisUtterance(text.replace(/[\u2068\u2069]/g, ''));
    speech.lang = locale();
    if (this.voice) speech.voice = this.voice;
    // What is left of an earlier phase is stale.
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  }
}

export const narration = new Narration();
