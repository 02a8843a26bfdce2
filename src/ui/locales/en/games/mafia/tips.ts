import { nightAndDayTips, THEN } from '../../night-and-day-tips';

/** Advice goes by what a card does, so it suits a table's own cards too. */
export const tips = {
  ...nightAndDayTips,
  card: 'Not everyone in this town is what they seem. Hold the card to see who you are, and how you win.',
  meet: 'Nobody acts on the first night. Learn your card, and your partners if you have any.',
  night: (company: keyof typeof THEN) =>
    `At night everyone taps a player, so nobody can tell who has a power.${THEN[company]}`,
  day: 'By day the town exiles whoever gets the most votes. Ballots are open: watch who votes with whom.',
  secretBallot:
    'By day the town exiles whoever gets the most votes. Ballots are secret: only the totals are shown, once the vote has closed.',
  suits:
    'Some cards have a choice, so everyone taps a suit. Hold “Only for you” to see what each does for you: it changes every night.',
  ownCards: 'This table plays with cards of its own. Rules says exactly what each one does.',
  weights: 'Not every ballot here counts as one, so the result may differ from a count of heads.',
  trap: 'Someone here wins by being exiled. Think twice about a player who seems to be asking for it.',

  choice: 'You have more than one ability, but use only one a night.',
  joint: 'This attack is shared: it goes to whoever is named most. If you share notes, agree there on one name.',
  attack: 'An attack can’t tell friend from foe. Choose by what you heard today.',
  protect: 'Protect whoever is most worth killing: often the one who has just told the town something useful.',
  guard: 'You take the attack in their place, so guard someone whom your side needs more than you.',
  block: 'If you block someone and nobody dies, you may have found a killer.',
  redirect: 'Name whose action to turn, then where it should land. A killer can be turned on their own side.',
  swap: 'Swap a likely victim with a suspect, and the attack lands on the suspect.',
  disguise: 'A disguise works only if someone checks that player’s team tonight. Guess whom they will check.',
  check: 'Check someone whom you can’t read. At dawn, hold “Only for you” for the answer.',
  visits: 'A visit isn’t always an attack: protectors and sleuths make visits too.',
  uses: 'A limited ability is spent even if it fails. To save it, name a suspect instead.',
  suspect: 'Take as long over your pick as a killer would. While everyone taps, those with a power stay hidden.',

  finding: 'What you learn helps only if you tell it. But whoever speaks up is the next target.',
  misread: 'A team check shows you as something that you aren’t. Saying so early is easier than explaining later.',
  hide: 'Vote as an honest citizen would. Someone who never suspects anyone stands out.',
  beExiled: 'You win by being exiled. Look a little guilty, but not eager: being killed at night is a loss.',
  survive: 'You only have to stay alive. Be useful to everyone, and a danger to nobody.',
  beLast: 'Everyone is your enemy. Help whichever side is losing, and let them wear each other down.',
};
