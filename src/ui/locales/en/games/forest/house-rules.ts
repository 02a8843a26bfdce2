import type { HouseRule } from '../../../../../engine/forest/house-rules';

export const houseRules = {
  title: 'House rules',
  none: 'None. Best for a first game.',
  needsUpdate:
    'This room was made by an earlier Nightwood. Once you turn one of these on, players who still have that app are asked to update.',
  rules: {
    parity: { name: 'Win at half', gist: 'The predators win as soon as they are half of the living.' },
    secretBallot: { name: 'Secret ballot', gist: 'Only the totals are shown, once the vote has closed.' },
    tie: { name: 'Run-off', gist: 'After a tie, everyone votes once more, among those tied.' },
    lastWords: { name: 'Last words', gist: 'Whoever is voted out speaks before their role is shown.' },
  } satisfies Record<HouseRule, { name: string; gist: string }>,
};
