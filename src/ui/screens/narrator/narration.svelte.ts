import { locale } from '../../locales/format';
import { language } from '../../locales/language';
import type { Mood } from '../game/screens';
import { buzz, chime } from './cues';
import { CHANNELS, sound, type Channel } from './sound.svelte';

/** This device's voice, chimes and vibration. Each is off until switched on, and is given only public facts. */
class Narration {
  private voices = $state.raw<SpeechSynthesisVoice[]>([]);

  constructor() {
    if (!CHANNELS.includes('voice')) return;
    this.voices = speechSynthesis.getVoices();
    speechSynthesis.onvoiceschanged = () => (this.voices = speechSynthesis.getVoices());
  }

  get needsTap(): boolean {
    return sound.on.length > 0 && !sound.wasTapped;
  }

  /** A voice on the device is preferred: it works offline, and sends the players' names nowhere. */
  get voice(): SpeechSynthesisVoice | undefined {
    const known = this.voices.filter(({ lang }) => lang.toLowerCase().startsWith(language.current));
    return known.find(({ localService }) => localService) ?? known[0];
  }

  isOn(channel: Channel): boolean {
    return sound.on.includes(channel);
  }

  /** Turning one on gives a sample of it. That must happen inside the tap, because it also unlocks the channel. */
  turn(channel: Channel, isOn: boolean, sample: string): void {
    sound.turn(channel, isOn);
    if (isOn) this.tell('dawn', sample, [channel]);
    else if (channel === 'voice') speechSynthesis.cancel();
  }

  tell(mood: Mood, text: string, channels = sound.on): void {
    if (!sound.wasTapped) return;
    if (channels.includes('chimes')) chime(mood);
    if (channels.includes('buzz')) buzz(mood);
    if (!channels.includes('voice')) return;
    const speech = new SpeechSynthesisUtterance(text.replace(/[\u2068\u2069]/g, ''));
    speech.lang = locale();
    if (this.voice) speech.voice = this.voice;
    // Cuts off any speech about an earlier phase.
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  }
}

export const narration = new Narration();
