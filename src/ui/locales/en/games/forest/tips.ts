import { nightAndDayTips, THEN } from '../../night-and-day-tips';

export const tips = {
  ...nightAndDayTips,
  card: 'Predators hide among the herbivores, and each team wants the forest to itself. Hold the card to see which you are.',
  night: (company: keyof typeof THEN) =>
    `At night everyone taps an animal, so nobody can tell who has a power.${THEN[company]}`,
  mole: 'The Mole digs every night. Pick someone, and at dawn hold “Only for you” to learn their team.',
  day: 'By day the forest exiles whoever gets the most votes. Ballots are open: watch who votes with whom.',
  secretBallot:
    'By day the forest exiles whoever gets the most votes. Ballots are secret: only the totals are shown, once the vote has closed.',
  finding: 'What you dug up helps only if you tell it. But a Mole who speaks up is the wolves’ next meal.',
  hide: 'Vote like a herbivore would. A predator who never suspects anyone stands out.',
  wolf: 'Now the pack hunts. Agree on one prey: the other wolves’ picks show under “Only for you”, and they read your notes.',
  fox: 'Rob the same animal twice and it leaves. The wolves are on your team, but they don’t know you.',
  beaver: 'Refill a larder, and the Fox has to start over there. Listen for who has been robbed.',
  hare: 'Take as long over your pick as a wolf would. While everyone taps, those with a power stay hidden.',
  robbed: 'The Fox has robbed you. One more theft and you leave, unless the Beaver comes first.',
};
