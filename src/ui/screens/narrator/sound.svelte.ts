/** Which kinds of sound are switched on, and the browser's permission to make them. It loads with the first screen. */
import { recall, remember } from '../../app/preferences';

export type Channel = 'voice' | 'chimes' | 'buzz';

export const CHANNELS = Object.entries({
  voice: 'speechSynthesis' in window,
  chimes: 'AudioContext' in window,
  buzz: 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches,
}).flatMap(([channel, isPossible]) => (isPossible ? (channel as Channel) : []));

let on = $state.raw(CHANNELS.filter((channel) => recall(`narration:${channel}`) === 'on'));
let wasTapped = $state(false);
let audio: AudioContext | undefined;

export const audioContext = () => (audio ??= new AudioContext());

export const sound = {
  get on() {
    return on;
  },
  /** A browser keeps a page silent until it has been tapped. */
  get wasTapped() {
    return wasTapped;
  },
  turn(channel: Channel, isOn: boolean) {
    on = CHANNELS.filter((one) => (one === channel ? isOn : on.includes(one)));
    remember(`narration:${channel}`, isOn ? 'on' : 'off');
  },
};

/**
 * For WebKit an earlier tap is not enough. On iOS it drops all speech until `speak` has been called inside a tap,
 * and it starts an audio context only just after one. A call or a locked screen can stop the context again, so each tap
 * resumes it.
 */
function unlock({ isTrusted }: Event): void {
  if (!isTrusted) return;
  if (on.includes('voice') && !wasTapped) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  if (on.includes('chimes'))
    audioContext()
      .resume()
      .catch(() => undefined);
  wasTapped = true;
}

export const unlockSoundOnTaps = () => addEventListener('click', unlock, { capture: true });
