/** How a bot shares a clone with a person: with its cloner, or with the dead player whom it passes for. */
import { isOpinion, type Intent, type Seat, type Sight } from '../../engine/core';
import { isAnswer } from './bot-talk';

/** What a person has done for their clone in the open phase. */
export interface Steering {
  hasVoted: boolean;
  hasSpoken: boolean;
}

/**
 * When a bot plays a clone, it is shown only the clone's voice, so it decides for the clone whatever its cloner has
 * done as themselves. A ballot that the cloner has cast or spoken for is not the bot's to change, only to explain.
 */
export function throughVoice(sight: Sight, seat: Seat, { hasVoted, hasSpoken }: Steering): Sight {
  const now = sight.phases.at(-1);
  if (seat === sight.seat || !now) return sight;
  const voices = now.voices
    .filter((voice) => voice.seat === seat)
    .map((voice) => {
      const isSettled = hasVoted || (hasSpoken && voice.ballot !== null);
      return isSettled ? { ...voice, menu: { ...voice.menu, ballot: [] } } : voice;
    });
  return { ...sight, phases: sight.phases.with(-1, { ...now, voices }) };
}

/** Once the cloner has spoken as the clone, the bot says only what it can't leave out: a ballot's reason, and answers. */
export function besideCloner(intents: Intent[], { hasSpoken }: Steering): Intent[] {
  if (!hasSpoken) return intents;
  return intents.filter((intent, i) => {
    const next = intents[i + 1];
    if ('move' in intent || isAnswer(intent)) return true;
    return (
      next && 'move' in next && 'vote' in next.move && 'seat' in intent.claim && next.move.vote === intent.claim.seat
    );
  });
}

/**
 * For a clone in a person's seat. It does one thing at a time, the ballot first, and taps only the kinds of line that
 * its seat did in the last phase like this one, with a reason if that had one. Asked "Why?", it says its opinion once.
 */
export function inPersonsManner(intents: Intent[], { phases }: Sight, seat: Seat): Intent[] {
  const now = phases.at(-1);
  const last = phases.findLast((phase) => phase !== now && phase.turn.phase.kind === now?.turn.phase.kind);
  const habits = (last?.claims ?? []).flatMap((line) => (line.seat === seat ? line.claim : []));
  const latest = now?.claims.findLast(
    ({ seat: by, claim }) => by === seat || (claim.kind === 'why' && claim.seat === seat),
  );
  const isAsked = latest !== undefined && latest.seat !== seat;

  const lines = intents.flatMap((intent): Intent | [] => {
    if (!('claim' in intent)) return [];
    const { claim } = intent;
    const habit = habits.findLast(({ kind }) => kind === claim.kind);
    if (!isOpinion(claim)) return habit ? intent : [];
    // No quick line has the mark of an answer.
    const { to, because, ...bare } = claim;
    if (to !== undefined) return isAsked ? { seat, claim: { ...bare, because } } : [];
    if (!habit) return [];
    return 'because' in habit ? intent : { seat, claim: bare };
  });
  return [...intents.filter((intent) => 'move' in intent), ...lines].slice(0, 1);
}
