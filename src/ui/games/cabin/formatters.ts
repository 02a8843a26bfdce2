/** Turns the engine's moves and events into sentences. */
import type { Ability, Board, Cabin, Finding, News, Notice, NoticeOf } from '../../../engine/cabin';
import type { PhaseKind, Question, Role, Side } from '../../../engine/cabin';
import { effectOfAnswer, isFinding } from '../../../engine/cabin/public-rules';
import type { Action, Choice, Seat, Turn } from '../../../engine/core';
import type { PhaseView, PlayView } from '../../../room/view/types';
import { isolated, listOf } from '../../locales/format';
import { actions, events, findings, moves, roles, sides, t } from './words';

export type Play = PlayView<Cabin>;
export type Phase = PhaseView<Cabin>;
type Named = Pick<Play, 'names'>;
type Closet = Pick<Board, 'closet' | 'closetPlaces'>;

export const kindOf = ({ turn }: { turn: Turn }) => turn.phase.kind as PhaseKind;
export const phaseName = (kind: string) => t.phases[kind as PhaseKind];
export const titleOf = ({ turn }: { turn: Turn }) =>
  turn.winner ? t.theEnd : `${phaseName(turn.phase.kind)} ${turn.phase.number}`;

export const nameOf = ({ names }: Named, seat: Seat) => isolated(names[seat] ?? '');
export const namesOf = (play: Named, seats: Seat[]) => listOf(seats.map((seat) => nameOf(play, seat)));
const roleAndSide = (role: Role, side: Side | null) =>
  roles[role].name + (side ? ` (${sides[side].one.toLowerCase()})` : '');

/** What a ballot names. An answer to the first vote is worded by what it would do to this closet. */
export const tellChoice = ({ names }: Named, board: Closet, choice: Choice, answers = moves.answers) =>
  typeof choice === 'number' ? (names[choice] ?? '') : answers[effectOfAnswer(board, choice as Question)];

export function tellAction(play: Named, action: Omit<Action, 'on'> & { on?: Seat | null | undefined }): string {
  if (action.do === null) return moves.withdrawn;
  const { on, to, delta, timer, prefer = [] } = action;
  const aim = [on, to].flatMap((seat) => (typeof seat === 'number' ? nameOf(play, seat) : []));
  return [
    [actions[action.do as Ability].name, ...aim].join(' → '),
    delta !== undefined && moves.trustBy(delta),
    timer !== undefined && moves.inDays(timer),
    prefer.length > 0 && moves.preferring(prefer.map((seat) => nameOf(play, seat)).join(', ')),
  ]
    .filter(Boolean)
    .join(', ');
}

export type Told = Exclude<News, { type: 'ballots' }>;

/** The news that is told in words: ballots are shown instead, and a verdict already says who moved. */
export function headlines(news: News[]): Told[] {
  const named = news.find((item) => item.type === 'verdict')?.who;
  return news
    .filter((item) => item.type !== 'ballots')
    .filter((item) => !((item.type === 'locked' || item.type === 'released') && item.who === named));
}

/** `board` is the one that came with the news. */
export function tellNews(play: Named, board: Closet, news: Told): string {
  switch (news.type) {
    case 'question':
      return events.decided(tellChoice(play, board, news.question));
    case 'verdict':
      return news.who === null
        ? events.noVerdict[news.question]
        : events.verdict[news.question](nameOf(play, news.who));
    case 'trust':
      return events.trust(nameOf(play, news.who), news.to - news.from, news.to);
    case 'parts':
      return events[news.to > news.from ? 'gained' : 'dropped'][news.place](Math.abs(news.to - news.from), news.to);
    case 'died': {
      const death = events.died(nameOf(play, news.who));
      return news.role && news.side ? `${death} ${events.roleWas(roleAndSide(news.role, news.side))}` : death;
    }
    case 'locked':
    case 'released':
      return events[news.type](nameOf(play, news.who));
    case 'calm':
      return events.calm;
    case 'ended':
      return events.endings[news.ending];
  }
}

function tellFinding<T extends Finding['type']>(play: Named, type: T, finding: NoticeOf[T]): string {
  return findings[type](finding, {
    name: (seat) => nameOf(play, seat),
    names: (seats) => namesOf(play, seats),
    role: roleAndSide,
    action: (action) => actions[action].name,
    move: (move) => tellAction(play, move),
  });
}

export function tellNotice(play: Named, notice: Notice): string {
  if (isFinding(notice)) return tellFinding(play, notice.type, notice);
  switch (notice.type) {
    case 'blocked':
    case 'killed':
      return events[notice.type];
    case 'acted':
      return events.acted(tellAction(play, notice));
    case 'lost':
      return events.lost(actions[notice.action].name);
    case 'trap-failed':
      return events.trapFailed;
    case 'cloned':
      return events.cloned(nameOf(play, notice.who));
  }
}
