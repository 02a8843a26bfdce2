/** A night, a vote and an ending, as the table screen shows them. */
import { leaders } from '../../../engine/core';
import { tableScreen as tableWords } from '../../locales/table-screen';
import type { NewsItem, OpenPhase, PhaseDisplay, SeatDisplay } from '../game/presenter';
import type { TableInfo } from '../game/table-info';
import { isDeparture, namesOf, phaseFormatters, spotlightOf } from './formatters';
import type { NightAndDay, TableGame } from './types';

export function tableDisplays<S extends NightAndDay>(game: TableGame<S>) {
  const t = game.words;
  const { drawWarning } = phaseFormatters(t);
  const cardOf = (table: TableInfo<S>, role: string | null) => (role ? game.roleOf(table, role) : undefined);

  function newsItem(table: TableInfo<S>, news: S['news']): NewsItem | [] {
    const text = game.tellNews(table, news);
    if (text === null) return [];
    if (isDeparture(news)) return { text, picture: cardOf(table, news.role)?.picture, tone: 'grave' };
    return news.type === 'totals' ? { text, tone: 'minor' } : { text };
  }

  /** An open tally counts heads, since the weight of a ballot is a secret. `caveat` is said under one, if given. */
  function phase(table: TableInfo<S>, { turn, board, news, ballots }: OpenPhase<S>, caveat?: string): PhaseDisplay {
    const isVote = turn.phase.kind === 'day' || turn.phase.kind === 'runoff';
    const { tied, speaker } = spotlightOf(news);
    const ahead = leaders(ballots.map(({ vote }) => [Number(vote), 1] as const));
    const warning = drawWarning(board, news);

    const seats = game.seatsOf(board).map(({ gone, role }, seat): SeatDisplay => {
      if (gone) return { state: 'out', role: cardOf(table, role), caption: t.gone[gone] };
      const state = seat === speaker || tied?.includes(seat) ? 'spotlit' : 'in';
      if (!isVote || turn.secretBallot) return { state };
      const ballot = ballots.find((one) => one.seat === seat);
      const count = ballots.filter(({ vote }) => vote === seat).length;
      return {
        state,
        vote: ballot ? table.names[Number(ballot.vote)] : null,
        tally: count > 0 ? { count, label: t.votes(count), leads: ahead.includes(seat) } : undefined,
      };
    });

    function agenda() {
      if (speaker !== undefined) return { headline: t.floor(namesOf(table, [speaker])), detail: t.floorHint };
      if (!isVote) return { headline: t.everyoneSleeps, detail: '' };
      const headline = tied ? t.runoffQuestion : t.dayQuestion;
      if (ahead.length === 0) return { headline, detail: turn.secretBallot ? t.secretBallots : t.openBallots };
      const standing = ahead.length > 1 ? tableWords.tied : tableWords.leads(namesOf(table, ahead));
      return { headline, detail: caveat ? `${standing} ${caveat}` : standing };
    }

    return {
      ...agenda(),
      news: [
        ...news.flatMap((item) => newsItem(table, item)),
        ...(warning ? [{ text: warning, tone: 'minor' } as const] : []),
      ],
      gauges: [],
      seats,
    };
  }

  /** `won` is by seat. */
  function ending(
    table: TableInfo<S>,
    { board, news }: OpenPhase<S>,
    { headline, cause, won }: { headline: string; cause: string; won: readonly boolean[] },
  ): Pick<PhaseDisplay, 'headline' | 'detail' | 'seats'> {
    const departures = news.flatMap((item) => (isDeparture(item) && game.tellNews(table, item)) || []);
    return {
      headline,
      detail: [...departures, cause].join(' '),
      seats: game.seatsOf(board).map(({ gone, role }, seat) => ({
        state: won[seat] ? 'won' : 'in',
        role: cardOf(table, role),
        caption: gone ? t.gone[gone] : undefined,
      })),
    };
  }

  return { phase, ending };
}
