import { leaders } from '../../../engine/core';
import { countIn, deckFor } from '../../../engine/forest/deck';
import { houseRulesIn } from '../../../engine/forest/house-rules';
import { PLAYERS, ROLES, TEAMS, type Role, type Winner } from '../../../engine/forest/names';
import type { Forest, News } from '../../../engine/forest/types';
import { tableScreen as tableWords } from '../../locales/table-screen';
import type { NewsItem, Presenter, SeatDisplay } from '../../screens/game/presenter';
import { PORTRAITS } from './art';
import { causeOf, drawWarning, namesOf, spotlightOf, tellNews } from './formatters';
import { houseRules, t } from './words';

const cardOf = (role: Role | null) => (role ? { name: t.roles[role], picture: PORTRAITS[role] } : undefined);

function newsItem(table: { names: string[] }, news: News): NewsItem | [] {
  const text = tellNews(table, news);
  if (text === null) return [];
  if (news.type === 'totals') return { text, tone: 'minor' };
  return 'role' in news ? { text, picture: cardOf(news.role)?.picture, tone: 'grave' } : { text };
}

export const presenter: Presenter<Forest> = {
  setup(setup, players) {
    const deck = deckFor(setup, Math.max(players, PLAYERS.min));
    return {
      name: null,
      deck: ROLES.map((role) => ({ name: t.roles[role], picture: PORTRAITS[role], count: countIn(deck, role) })),
      rules: [
        ...houseRulesIn(setup).map((rule) => houseRules.rules[rule].name),
        ...(setup.revealRoles ? [t.revealRoles] : []),
      ],
    };
  },

  phase(table, { turn, board, news, ballots }) {
    const isVote = turn.phase.kind === 'day' || turn.phase.kind === 'runoff';
    const { tied, speaker } = spotlightOf(news);
    const ahead = leaders(ballots.map(({ vote }) => [Number(vote), 1] as const));
    const warning = drawWarning(board, news);

    const seats = board.animals.map(({ gone, role }, seat): SeatDisplay => {
      if (gone) return { state: 'out', role: cardOf(role), caption: t.gone[gone] };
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
      return { headline, detail: ahead.length > 1 ? tableWords.tied : tableWords.leads(namesOf(table, ahead)) };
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
  },

  ending(table, { turn, board, news }) {
    const winner = turn.winner as Winner;
    return {
      headline: t.winners[winner],
      detail: [...news.flatMap((item) => ('who' in item && tellNews(table, item)) || []), causeOf(winner, board)].join(
        ' ',
      ),
      seats: board.animals.map(({ gone, role }) => ({
        state: role && TEAMS[role] === winner ? 'won' : 'in',
        role: cardOf(role),
        caption: gone ? t.gone[gone] : undefined,
      })),
    };
  },
};
