/** The two votes, with the weights that were hidden during play. */
import { newsIn, type Choice } from '../../../../engine/core';
import { listOf } from '../../../locales/format';
import type { Arrow, StoryLine } from '../../../screens/game/story';
import { tellChoice, tellNews } from '../formatters';
import type { PhaseRecord } from './record';
import { s } from './words';

const weightsOf = ({ all }: PhaseRecord) => all('tally')[0]?.weights ?? [];

/** The weight cast for one choice, or for all. */
export const weightFor = (record: PhaseRecord, choice?: Choice) =>
  weightsOf(record).reduce((sum, { vote, weight }) => sum + ((choice ?? vote) === vote ? weight : 0), 0);

export function vote(record: PhaseRecord): StoryLine[] {
  const { replay, before, after, all, about, name, names } = record;
  if (all('tally').length === 0) return [{ text: s.noVote }];
  const weights = weightsOf(record);
  const ballots = weights.filter(({ wasCast }) => wasCast);
  const withWeights = (some: typeof weights) => listOf(some.map(({ by, weight }) => `${name(by)} (${weight})`));

  const choices = [...new Set(ballots.map(({ vote }) => vote))].sort(
    (a, b) => weightFor(record, b) - weightFor(record, a),
  );
  const lines = choices.map((choice): StoryLine => {
    const voters = weights.filter(({ vote }) => vote === choice);
    if (typeof choice === 'string') {
      return {
        text: s.answered(tellChoice(replay, replay.game.board(before), choice), names(voters.map(({ by }) => by))),
      };
    }
    const tell = s.weighed[before.today.question ?? 'lock'];
    return about(choice, tell(name(choice), weightFor(record, choice), withWeights(voters)));
  });

  const silent = weights.filter(({ wasCast }) => !wasCast);
  if (silent.length > 0) lines.push({ text: s.selfVotes(withWeights(silent)) });

  for (const { by, altered } of weights) {
    if (!altered) continue;
    const tell = { clone: s.cloneBallot, expel: s.expelledBallot, borrow: s.borrowed }[altered.cause];
    lines.push(about(by, tell(name(by), name(altered.by))));
  }

  if (all('tie-drawn').length > 0) lines.push({ text: s.drawn });
  for (const news of newsIn(record.events)) {
    // A verdict that names someone is told as their lock-up or release.
    if (news.type === 'question' || (news.type === 'verdict' && news.who === null)) {
      lines.push({ text: tellNews(replay, replay.game.board(after), news) });
    }
  }
  return lines;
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
