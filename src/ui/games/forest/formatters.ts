/** Turns the engine's events into sentences. */
import { QUIET_PHASES_TO_DRAW, type Seat } from '../../../engine/core';
import { TEAMS, type ActionName, type Notice, type Role, type Winner } from '../../../engine/forest/names';
import type { HouseRule } from '../../../engine/forest/house-rules';
import type { Board, Forest } from '../../../engine/forest/types';
import type { PhaseView, PlayView } from '../../../room/view/types';
import { actionIn, namesOf, newsFormatter, phaseFormatters } from '../../screens/night-and-day/formatters';
import { houseRules, t } from './words';

type Play = PlayView<Forest>;
type Named = Pick<Play, 'names'>;

export { namesOf, spotlightOf } from '../../screens/night-and-day/formatters';
export const { phaseName, phaseTitle, titleOf, drawWarning } = phaseFormatters(t);
export const tellNews = newsFormatter<Named>(t, (_, role) => t.roles[role as Role]);

export const tellHouseRule = (rule: HouseRule) => `${houseRules.rules[rule].name}. ${houseRules.rules[rule].gist}`;

export function causeOf(winner: Winner, { animals, quiet }: Pick<Board, 'animals' | 'quiet'>): string {
  if (quiet >= QUIET_PHASES_TO_DRAW) return t.quietDraw;
  const areHerbivoresLeft = animals.some(({ gone, role }) => !gone && role && TEAMS[role] === 'herbivores');
  return winner === 'predators' && areHerbivoresLeft ? t.parityWin : t.causes[winner];
}

export function tellOwnAction(play: Play, phase: PhaseView<Forest>): string | null {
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
