export const tips = {
  card: 'Predators hide among the herbivores, and each team wants the forest to itself. Hold the card to see which you are.',
  night:
    'At night everyone taps an animal, so nobody can tell who has a power. Then tap Ready: there is no timer here.',
  mole: 'The Mole digs every night. Pick someone, and at dawn hold “Only for you” to learn their team.',
  day: 'By day the forest exiles whoever gets the most votes. Ballots are open: watch who votes with whom.',
  talk: 'The bots are talking in the chat. Answer with a tap: they weigh what you claim, true or not.',
  finding: 'What you dug up helps only if you tell it. But a Mole who speaks up is the wolves’ next meal.',
  hide: 'Vote like a herbivore would. A predator who never suspects anyone stands out.',
  wolf: 'Now the pack hunts. Hold “Only for you” to see the other wolves’ picks; whoever most of you name is eaten.',
  fox: 'Rob the same animal twice and it leaves. The wolves are on your team, but they don’t know you.',
  beaver: 'Refill a larder, and the Fox has to start over there. Listen for who has been robbed.',
  robbed: 'The Fox has robbed you. One more theft and you leave, unless the Beaver comes first.',
  exile: 'An exile shows the card. Look in History at who voted for it, and who didn’t.',
  quiet: 'If nobody leaves for six phases in a row, the game is a draw.',
  out: 'You are out, but you still win if your team does. At the end, the story shows what everyone really did.',
};
