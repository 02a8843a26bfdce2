/** Turns the engine's events into sentences. */
import { QUIET_PHASES_TO_DRAW, type Phase, type Seat } from '../../../engine/core';
import { TEAMS, type ActionName, type Notice, type PhaseKind, type Winner } from '../../../engine/forest/names';
import type { HouseRule } from '../../../engine/forest/house-rules';
import type { Board, Forest, News } from '../../../engine/forest/types';
import type { PhaseView, PlayView } from '../../../room/view/types';
import { isolated, listOf } from '../../locales/format';
import { houseRules, t } from './words';

type Play = PlayView<Forest>;
type Named = Pick<Play, 'names'>;

export const phaseName = (kind: string) => t.phases[kind as PhaseKind];

export const phaseTitle = ({ kind, number }: Phase) => t.titles[kind as PhaseKind](number);

export const titleOf = ({ turn }: Pick<PhaseView, 'turn'>) => (turn.winner ? t.theEnd : phaseTitle(turn.phase));

export const namesOf = (play: Named, seats: Seat[]) => listOf(seats.map((seat) => isolated(play.names[seat] ?? '')));

export const tellHouseRule = (rule: HouseRule) => `${houseRules.rules[rule].name}. ${houseRules.rules[rule].gist}`;

export function causeOf(winner: Winner, { animals, quiet }: Pick<Board, 'animals' | 'quiet'>): string {
  if (quiet >= QUIET_PHASES_TO_DRAW) return t.quietDraw;
  const areHerbivoresLeft = animals.some(({ gone, role }) => !gone && role && TEAMS[role] === 'herbivores');
  return winner === 'predators' && areHerbivoresLeft ? t.parityWin : t.causes[winner];
}

/** Who is in a run-off, and who has last words. Each is undefined in any other phase. */
export const spotlightOf = (news: News[]) => ({
  tied: news.find((item) => item.type === 'runoff')?.tied,
  speaker: news.find((item) => item.type === 'last-words')?.speaker,
});

/** Null unless a draw is near. It isn't during last words, which end in an exile. */
export function drawWarning({ quiet }: Board, news: News[]): string | null {
  const phasesLeft = QUIET_PHASES_TO_DRAW - quiet;
  return phasesLeft <= 2 && spotlightOf(news).speaker === undefined ? t.drawIn(phasesLeft) : null;
}

/** Null for ballots, which are shown and not told, and for the totals of a vote in which nobody voted. */
export function tellNews(play: Named, news: News): string | null {
  switch (news.type) {
    case 'ballots':
    case 'lot':
      return null;
    case 'totals': {
      const totals = news.totals.map(({ vote, count }) => t.total(namesOf(play, [vote]), count));
      return totals.length > 0 ? t.totals(totals.join(', ')) : null;
    }
    case 'calm':
      return t.calm;
    case 'no-exile':
      return news.tied.length > 0 ? t.tie(namesOf(play, news.tied)) : t.noVotes;
    case 'runoff':
      return t.runoff(namesOf(play, news.tied));
    case 'last-words':
      return t.votedOut(namesOf(play, [news.speaker]));
    default: {
      const departure = t.news[news.type](namesOf(play, [news.who]));
      return news.role ? `${departure} ${t.roleWas(t.roles[news.role])}` : departure;
    }
  }
}

const actionIn = (phase: PhaseView<Forest> | undefined) => phase?.voices[0]?.action.stands;

/** What only this player knows of their move: a night's action, or a secret ballot. */
export function tellOwnMove(play: Play, phase: PhaseView<Forest>): string | null {
  const vote = phase.voices[0]?.ballot.stands?.vote;
  if (phase.turn.secretBallot && typeof vote === 'number') return t.youVoted(namesOf(play, [vote]));
  const action = actionIn(phase);
  return action?.on === undefined ? null : t.did[action.do as ActionName](namesOf(play, [action.on]));
}

/** A notice doesn't say whom it is about, so this takes the `target` that the player named that night. */
export function tellNotice(play: Named, notice: Notice, target: Seat): string {
  const sentence = t.notices[notice.type] as (name: string, notice: Notice) => string;
  return sentence(namesOf(play, [target]), notice);
}

/** What this player was told as `phase` opened. */
export function tellNotices(play: Play, phase: PhaseView<Forest>): string[] {
  const target = actionIn(play.phases[phase.index - 1])?.on ?? -1;
  return phase.notices.map((notice) => tellNotice(play, notice, target));
}
