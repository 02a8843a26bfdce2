import type { HouseRule } from '../../../../../engine/forest/house-rules';
import { commonRules } from '../../house-rules';

export const houseRules = {
  title: commonRules.title,
  none: commonRules.none,
  needsUpdate:
    'This room was made by an earlier Nightwood. Once you turn one of these on, players who still have that app are asked to update.',
  rules: {
    parity: { name: 'Win at half', gist: 'The predators win as soon as they are half of the living.' },
    secretBallot: commonRules.secretBallot,
    tie: commonRules.runoff,
    lastWords: commonRules.lastWords,
  } satisfies Record<HouseRule, { name: string; gist: string }>,
};
