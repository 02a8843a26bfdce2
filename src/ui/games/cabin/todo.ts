/** What a player still has to decide in this phase. None of it depends on their role. */
import { silenceIn, type Setup } from '../../../engine/cabin';
import { listOf } from '../../locales/format';
import { kindOf, type Play } from './formatters';
import { actionOf, cloneVoice, ownVoice, voteOf, type Voice } from './voices';
import { moves, t } from './words';

/**
 * The choice to do nothing at night. It never leaves the phone, since the rules take no move from a seat that has no
 * night action. Anyone can make it, so such a seat's screen can be as finished as any other.
 */
export interface Sleep {
  isChosen: boolean;
  choose(): void;
}

/** At night, an action that was taken back is a choice to do nothing too. */
export const hasSettledNight = (voice: Voice, sleep: Pick<Sleep, 'isChosen'>) =>
  sleep.isChosen || voice.action.chosen !== null;

export const owesVote = (voice: Voice | undefined) =>
  voice !== undefined && voice.menu.ballot.length > 0 && voteOf(voice) === null;

/** For the bottom bar: a list of all that is left or, of a last thing, what leaving it would cost. */
export function reminderOf(
  play: Play,
  setup: Setup,
  { sleep, showsClone }: { sleep: Pick<Sleep, 'isChosen'>; showsClone: boolean },
): string | null {
  const voice = ownVoice(play);
  if (!voice) return null;
  const kind = kindOf(play.now);
  const { board } = play.now;
  const silence = silenceIn(kind, board, setup);
  const cost = moves.silence[silence === 'selfVote' && board.question === 'release' ? 'selfRelease' : silence];
  if (kind === 'day') return actionOf(voice) === null ? cost : null;
  if (voice.menu.ballot.length === 0) return moves.silence.free;

  const left = [
    kind === 'night' && !hasSettledNight(voice, sleep) && { task: moves.tasks.action, alone: moves.silence.sleep },
    owesVote(voice) && { task: moves.tasks.vote, alone: cost },
    showsClone && owesVote(cloneVoice(play)) && { task: moves.tasks.clone, alone: t.cloneMustVote },
  ].filter((item) => item !== false);
  if (left.length < 2) return left[0]?.alone ?? null;
  const list = moves.stillToDo(listOf(left.map(({ task }) => task)));
  // A vote against oneself is too costly to go unsaid.
  return owesVote(voice) && silence === 'selfVote' ? `${list} ${cost}` : list;
}
