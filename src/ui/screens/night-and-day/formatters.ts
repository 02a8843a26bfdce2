/** Puts phases and votes into one game's words. `nightwood verify` runs this in Node. */
import { QUIET_PHASES_TO_DRAW, type Phase, type Seat } from '../../../engine/core';
import type { PhaseView } from '../../../room/view/types';
import { isolated, listOf } from '../../locales/format';
import type { DepartureNews, NightAndDay, News, TableWords } from './types';

type Named = { names: string[] };
type PhaseKind = keyof TableWords['phases'];

export const namesOf = (table: Named, seats: readonly Seat[]) =>
  listOf(seats.map((seat) => isolated(table.names[seat] ?? '')));

export const isDeparture = (news: News): news is DepartureNews => 'who' in news;

/** Who is in a run-off, and who has last words. Each is undefined in any other phase. */
export function spotlightOf(news: readonly News[]) {
  const others = news.flatMap((item) => (isDeparture(item) ? [] : item));
  return {
    tied: others.find((item) => item.type === 'runoff')?.tied,
    speaker: others.find((item) => item.type === 'last-words')?.speaker,
  };
}

/** How a phase's opening should feel. */
export function moodOf({ turn, news }: Pick<PhaseView<NightAndDay>, 'turn' | 'news'>) {
  if (turn.winner) return 'end';
  if (turn.phase.kind === 'night') return 'dusk';
  return news.some(isDeparture) ? 'loss' : 'dawn';
}

export const ballotsOf = ({ names }: Named, { ballots }: Pick<PhaseView, 'ballots'>) =>
  ballots.map(({ seat, vote }) => ({ by: names[seat] ?? '', vote: names[Number(vote)] ?? '' }));

export function phaseFormatters(t: TableWords) {
  const phaseTitle = ({ kind, number }: Phase) => t.titles[kind as PhaseKind](number);
  return {
    phaseName: (kind: string) => t.phases[kind as PhaseKind],
    phaseTitle,
    titleOf: ({ turn }: Pick<PhaseView, 'turn'>) => (turn.winner ? t.theEnd : phaseTitle(turn.phase)),
    /** Null unless a draw is near. It isn't during last words, which end in an exile. */
    drawWarning: ({ quiet }: NightAndDay['board'], news: readonly News[]): string | null => {
      const phasesLeft = QUIET_PHASES_TO_DRAW - quiet;
      return phasesLeft <= 2 && spotlightOf(news).speaker === undefined ? t.drawIn(phasesLeft) : null;
    },
  };
}

/** Its result is null for ballots, which are shown and not told, and for the totals of a vote in which nobody voted. */
export const newsFormatter =
  <Table extends Named>(t: TableWords, roleName: (table: Table, role: string) => string) =>
  (table: Table, news: News): string | null => {
    if (isDeparture(news)) {
      const departure = t.news[news.type]?.(namesOf(table, [news.who])) ?? '';
      return news.role ? `${departure} ${t.roleWas(roleName(table, news.role))}` : departure;
    }
    switch (news.type) {
      case 'ballots':
        return null;
      case 'totals': {
        const totals = news.totals.map(({ vote, count }) => t.total(namesOf(table, [vote]), count));
        return totals.length > 0 ? t.totals(totals.join(', ')) : null;
      }
      case 'calm':
        return t.calm;
      case 'no-exile':
        return news.tied.length > 0 ? t.tie(namesOf(table, news.tied)) : t.noVotes;
      case 'runoff':
      case 'lot':
        return t[news.type](namesOf(table, news.tied));
      case 'last-words':
        return t.votedOut(namesOf(table, [news.speaker]));
    }
  };

/** This player's ballot in a phase that has closed, if it was secret. */
export function tellOwnBallot(t: TableWords, table: Named, { turn, voices }: PhaseView): string | null {
  const vote = voices[0]?.ballot.stands?.vote;
  return turn.secretBallot && typeof vote === 'number' ? t.youVoted(namesOf(table, [vote])) : null;
}

/** The action of this player's that counted in a phase. */
export const actionIn = (phase: PhaseView | undefined) => phase?.voices[0]?.action.stands;
