/** When the tips that every game of nights and votes has are due. Their words are in `locales/<language>/night-and-day-tips.ts`. */
import type { DayRules, Shapes } from '../../../engine/core';
import type { Moment } from '../game/tutor';

interface Voting extends Shapes {
  setup: DayRules;
  board: { quiet: number };
  news: { type: string };
}

/**
 * The cues come in three groups, for a game to put its own between them: the most pressing first.
 * `isIn` says whether the moment's seat is still in the game.
 */
export function commonCues<S extends Voting>(isIn: (moment: Moment<S>) => boolean) {
  const when = (open: (moment: Moment<S>) => boolean) => ({ open });
  const isDay = (moment: Moment<S>) => moment.turn.phase.kind === 'day' && isIn(moment);
  return {
    isDay,
    opening: {
      // Whoever has a phone of their own was told this in the lobby, and has a timer running.
      card: when(({ index, company }) => index === 0 && company !== 'own'),
      out: when((moment) => !isIn(moment) && moment.company === 'solo'),
      predict: when((moment) => !isIn(moment) && moment.hasPredictions),
      night: when((moment) => moment.turn.phase.kind === 'night' && isIn(moment)),
    },
    vote: {
      runoff: when((moment) => moment.turn.phase.kind === 'runoff' && isIn(moment)),
      lastWords: when(({ turn }) => turn.phase.kind === 'last-words'),
      day: when((moment) => isDay(moment) && !moment.setup.secretBallot),
      secretBallot: when((moment) => isDay(moment) && moment.setup.secretBallot === true),
      secrets: when((moment) => isDay(moment) && moment.company !== 'solo'),
      talk: when((moment) => isDay(moment) && moment.hasBotTalk),
    },
    aftermath: {
      exile: when(({ news, setup }) => !setup.secretBallot && news.some(({ type }) => type === 'exiled')),
      quiet: when(({ board }) => board.quiet >= 3),
    },
  };
}
