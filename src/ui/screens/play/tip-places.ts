import type { Phase } from '../../../engine/core';
import type { Company, Tip } from '../game/tutor';

/** Above the table, below the night's choice, or among the secrets that show while a button is held. */
export type Place = 'above' | 'below' | 'held';

/** In company a night is short and every second of it is for the choice, so a tip must not move that. */
export function placeOf({ isSecret }: Tip, { kind }: Phase, company: Company): Place {
  if (company === 'solo') return 'above';
  if (isSecret) return 'held';
  return kind === 'night' ? 'below' : 'above';
}
