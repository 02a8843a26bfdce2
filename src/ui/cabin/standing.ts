/** Reads a seat's declarations for the screens. */
import type { Cabin, Setup } from '../../engine/cabin';
import type { Declared, Progress, VoiceView } from '../../room/view/types';
import { kindOf, type Phase, type Play } from './telling';
import { moves } from './words/moves';

export type Voice = VoiceView<Cabin>;

const HOPEFUL: Progress[] = ['saved', 'sent', 'accepted'];

export const hasFailed = ({ last }: Declared<unknown>) => last !== null && !HOPEFUL.includes(last.progress);

/** What will count if all goes well: the last declaration, or after a refusal the one before it. */
export const expected = <T>(slot: Declared<T>) => (hasFailed(slot) ? slot.stands : (slot.last?.value ?? null));

export const voteOf = (voice: Voice) => expected(voice.ballot)?.vote ?? null;
export const actionOf = (voice: Voice) => expected(voice.action)?.do ?? null;
export const canAct = ({ menu }: Voice) => menu.actions.some(({ unavailable }) => !unavailable);

export const ownVoice = ({ now, seat }: Play) => now.voices.find((voice) => voice.seat === seat);
export const cloneVoice = ({ now, seat }: Play) => now.voices.find((voice) => voice.seat !== seat);

/** What declaring nothing comes to in this phase. */
export function costOfSilence(phase: Phase, voice: Voice, setup: Setup): string {
  if (kindOf(phase) === 'day') return setup.autoAction ? moves.silence.random : moves.silence.home;
  if (voice.menu.ballot.length === 0) return moves.silence.free;
  return phase.board.question === 'lock' ? moves.silence.selfVote : moves.silence.abstain;
}
