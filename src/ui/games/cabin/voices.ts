/** Reads a seat's declarations for the screens. */
import type { Cabin } from '../../../engine/cabin';
import type { Declared, VoiceView } from '../../../room/view/types';
import type { Play } from './formatters';

export type Voice = VoiceView<Cabin>;

/** After a refusal, the seat's choice is the one before it. */
export const hasFailed = ({ last, chosen }: Declared<unknown>) => last !== null && last.value !== chosen;

export const voteOf = (voice: Voice) => voice.ballot.chosen?.vote ?? null;
export const actionOf = (voice: Voice) => voice.action.chosen?.do ?? null;
export const canAct = ({ menu }: Voice) => menu.actions.some(({ unavailable }) => !unavailable);

export const ownVoice = ({ now, seat }: Play) => now.voices.find((voice) => voice.seat === seat);
export const cloneVoice = ({ now, seat }: Play) => now.voices.find((voice) => voice.seat !== seat);
