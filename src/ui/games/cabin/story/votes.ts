/** The two votes, with the weights that were hidden during play. */
import { effectOfAnswer, type Question } from '../../../../engine/cabin';
import { newsIn, type Choice, type Seat } from '../../../../engine/core';
import type { Arrow, StoryLine } from '../../../screens/game/story';
import type { PhaseRecord } from './record';
import { s } from './words';

const weightsOf = ({ all }: PhaseRecord) => all('tally')[0]?.weights ?? [];

/** The weight cast for one choice, or for all. */
export const weightFor = (record: PhaseRecord, choice?: Choice) =>
  weightsOf(record).reduce((sum, { vote, weight }) => sum + ((choice ?? vote) === vote ? weight : 0), 0);

/** How the vote ended. A verdict that names someone is told as their lock-up or release. */
function result({ replay, after, events, all, about, name }: PhaseRecord): StoryLine[] {
  const [leader, rival] = all('tally')[0]?.leaders ?? [];
  return newsIn(events).flatMap((news) => {
    if (news.type === 'question') return { text: s.decided(effectOfAnswer(replay.game.board(after), news.question)) };
    if (news.type !== 'verdict' || news.who !== null) return [];
    // Where silence is a vote for one's own release, someone who is free can lead.
    return typeof leader === 'number' && rival === undefined
      ? about(leader, s.freeLeader(name(leader)))
      : { text: s.tied[news.question] };
  });
}

export function vote(record: PhaseRecord): StoryLine[] {
  const { replay, before, all, about, name, nameUnless, several } = record;
  if (all('tally').length === 0) return [{ text: s.noVote }];
  const weights = weightsOf(record);
  const question = before.today.question ?? 'lock';
  const withWeight = (seat: Seat) => `${name(seat)}\u00a0(${weights.find(({ by }) => by === seat)?.weight})`;

  const choices = [...new Set(weights.flatMap(({ vote, wasCast }) => (wasCast ? vote : [])))].sort(
    (a, b) => weightFor(record, b) - weightFor(record, a),
  );
  const lines = choices.map((choice): StoryLine => {
    const voters = weights.flatMap(({ by, vote }) => (vote === choice ? by : []));
    return typeof choice === 'string'
      ? { text: s.answered(effectOfAnswer(replay.game.board(before), choice as Question), several(voters)) }
      : about(choice, s.weighed[question](name(choice), weightFor(record, choice), several(voters, withWeight).names));
  });

  const silent = weights.flatMap(({ by, wasCast }) => (wasCast ? [] : by));
  if (silent.length > 0) lines.push({ text: s.selfVotes[question](several(silent, withWeight)) });

  for (const { by, altered } of weights) {
    if (!altered) continue;
    const text =
      altered.cause === 'expel'
        ? s.expelledBallot(name(by), nameUnless(by, altered.by))
        : (altered.cause === 'clone' ? s.cloneBallot : s.borrowed)(name(by), name(altered.by));
    lines.push(about(by, text));
  }

  if (all('tie-drawn').length > 0) lines.push({ text: s.drawn });
  return [...lines, ...result(record)];
}

export function ballotArrows(record: PhaseRecord): Arrow[] {
  const leaders = record.all('tally')[0]?.leaders ?? [];
  return weightsOf(record).map(({ by, vote, weight }) => ({
    from: by,
    to: vote,
    way: weight > 0 ? 'went' : 'thwarted',
    ink: leaders.length === 1 && leaders[0] === vote ? 'accent' : 'dim',
  }));
}
