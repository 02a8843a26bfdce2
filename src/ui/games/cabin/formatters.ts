/** Turns the engine's moves and events into sentences. */
import { CLOSET_SIZE } from '../../../engine/cabin/names';
import type { Ability, Board, Cabin, News, Notice, Role, Side } from '../../../engine/cabin';
import type { Action, Choice, Seat, Turn } from '../../../engine/core';
import type { PhaseView, PlayView } from '../../../room/view/types';
import { isolated, listOf } from '../../locales/format';
import { actions, events, moves, roles, sides, t } from './words';

export type Play = PlayView<Cabin>;
export type Phase = PhaseView<Cabin>;
type Named = Pick<Play, 'names'>;
type Kind = keyof typeof t.phases;

export const kindOf = ({ turn }: { turn: Turn }) => turn.phase.kind as Kind;
export const phaseName = (kind: string) => t.phases[kind as Kind];
export const titleOf = ({ turn }: { turn: Turn }) =>
  turn.winner ? t.theEnd : `${phaseName(turn.phase.kind)} ${turn.phase.number}`;

export const nameOf = ({ names }: Named, seat: Seat) => isolated(names[seat] ?? '');
export const namesOf = (play: Named, seats: Seat[]) => listOf(seats.map((seat) => nameOf(play, seat)));
const roleAndSide = (role: Role, side: Side) => `${roles[role].name} (${sides[side].one.toLowerCase()})`;

/** An answer of the first vote is worded by what it would do to this closet. */
function effectOf({ closet }: Pick<Board, 'closet'>, answer: string): keyof typeof moves.answers {
  if (answer === 'lock') return closet.length < CLOSET_SIZE ? 'lock' : 'swap';
  return closet.length > 0 ? 'release' : 'nobody';
}

/** What a ballot names. */
export const tellChoice = ({ names }: Named, board: Pick<Board, 'closet'>, choice: Choice, answers = moves.answers) =>
  typeof choice === 'number' ? (names[choice] ?? '') : answers[effectOf(board, choice)];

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
export function tellNews(play: Named, board: Pick<Board, 'closet'>, news: Told): string {
  switch (news.type) {
    case 'question':
      return events.decided(tellChoice(play, board, news.question));
    case 'verdict':
      return news.who === null
        ? events.noVerdict[news.question]
        : events.verdict[news.question](nameOf(play, news.who));
    case 'trust':
      return events.trust(nameOf(play, news.who), news.from, news.to);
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

export function tellNotice(play: Named, notice: Notice): string {
  switch (notice.type) {
    case 'blocked':
    case 'killed':
      return events[notice.type];
    case 'acted':
      return events.acted(tellAction(play, notice));
    case 'lost':
      return events.lost(actions[notice.action].name);
    case 'went':
      return notice.to === null ? events.went[notice.place] : events.visited(nameOf(play, notice.to));
    case 'intent':
      return notice.do ? events.intent(tellAction(play, notice)) : events.noIntent;
    case 'watched': {
      const seen = notice.visitors.length > 0 ? events.visitors(namesOf(play, notice.visitors)) : events.noVisitors;
      return notice.left === null ? seen : `${notice.left ? events.left : events.went.home} ${seen}`;
    }
    case 'trapped':
      return notice.was ? events.trapped : events.notTrapped;
    case 'trap-failed':
      return events.trapFailed;
    case 'cloned':
      return events.cloned(nameOf(play, notice.who));
    case 'fact':
      return 'role' in notice
        ? events.factRole(nameOf(play, notice.who), roleAndSide(notice.role, notice.side))
        : events.factDeed(nameOf(play, notice.who), notice.day, tellAction(play, notice));
    case 'rummaged':
    case 'overheard':
      return notice.do
        ? events[notice.type](nameOf(play, notice.who), actions[notice.do].name)
        : events[`${notice.type}Nothing`](nameOf(play, notice.who));
  }
}

const isAboutTarget = (notice: Notice) =>
  ['went', 'intent', 'trapped'].includes(notice.type) || (notice.type === 'watched' && notice.left !== null);

/** In a haunted game, findings about a chosen target come with a warning. */
export function tellNotices(play: Named, notices: Notice[], isHaunted: boolean): string[] {
  const told = notices.map((notice) => tellNotice(play, notice));
  return isHaunted && notices.some(isAboutTarget) ? [...told, events.unsure] : told;
}
