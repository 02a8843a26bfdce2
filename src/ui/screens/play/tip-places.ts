import type { PlayView } from '../../../room/view/types';
import type { Company, Tip } from '../game/tutor';

/** Above the table, below the phase's choice, or among the secrets that show while a button is held. */
export type Place = 'above' | 'below' | 'held';

/** A lower screen has no room for a tip, the news and the first row of a choice. In pixels. */
const ROOMY_HEIGHT = 720;

/** A tip must not push the choice off a low screen, nor move it in company at night, when every second is for it. */
export function placeOf({ isSecret }: Tip, { now, seat }: PlayView, company: Company, screenHeight: number): Place {
  const { phase, awaited } = now.turn;
  if (company !== 'solo' && isSecret) return 'held';
  if (company !== 'solo' && phase.kind === 'night') return 'below';
  // The first phase has no news, and its tip points to the card, which is above the choice.
  const isCrowded = screenHeight < ROOMY_HEIGHT && now.index > 0 && seat !== null && awaited.includes(seat);
  return isCrowded ? 'below' : 'above';
}
