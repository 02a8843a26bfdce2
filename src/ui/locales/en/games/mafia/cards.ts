import type { Goal, Team } from '../../../../../engine/mafia/card';
import type { ShippedId } from '../../../../../engine/mafia/cards';

const shipped: Record<ShippedId, { name: string; text: string }> = {
  citizen: { name: 'Citizen', text: 'Pays the rent, locks the door, trusts nobody.' },
  detective: { name: 'Detective', text: 'Just one more question.' },
  doctor: { name: 'Doctor', text: 'Makes house calls, and never asks where the bullet came from.' },
  bodyguard: { name: 'Bodyguard', text: 'Always one step ahead of the client.' },
  escort: { name: 'Escort', text: 'Whatever you had planned can wait until morning.' },
  jailer: { name: 'Jailer', text: 'The safest bed in town is behind bars.' },
  driver: { name: 'Driver', text: 'Two fares, two addresses. Anyone could mix them up.' },
  tracker: { name: 'Tracker', text: 'Wet pavements keep no secrets.' },
  lookout: { name: 'Lookout', text: 'The window across the street is never quite dark.' },
  vigilante: { name: 'Vigilante', text: 'Tired of waiting for the law.' },
  mason: { name: 'Mason', text: 'One handshake says it all.' },
  miller: { name: 'Miller', text: 'An honest soul with a guilty face.' },
  mayor: { name: 'Mayor', text: 'All votes are equal. Nearly all.' },
  mafioso: { name: 'Mafioso', text: 'A good neighbour who works nights.' },
  don: { name: 'Don', text: 'Clean hands, and a long memory for faces.' },
  framer: { name: 'Framer', text: 'Evidence delivered to any address.' },
  puppeteer: { name: 'Puppeteer', text: 'You were sure it was your own idea.' },
  maniac: { name: 'Maniac', text: 'This town is far too crowded.' },
  jester: { name: 'Jester', text: 'Dreams of leaving to a roar from the crowd.' },
};

/** What cards, teams and goals are called. The rule text is in `rule-text.ts`. */
export const cards = {
  shipped,
  teams: { town: 'Town', mafia: 'Mafia', alone: 'Loner' } satisfies Record<Team, string>,
  howToWin: 'How to win:',
  townGoal: (mafia: boolean, killers: boolean): string =>
    `rid the town of ${mafia ? `the Mafia${killers ? ' and of any lone killer' : ''}` : 'every lone killer'}.`,
  mafiaGoal: (killers: boolean) =>
    `stay hidden until the Mafia are half of the living${killers ? ', with no lone killer left' : ''}.`,
  goals: {
    'be-exiled': 'get yourself exiled by the day’s vote.',
    survive: 'be alive when the game ends, whoever else wins.',
    'be-last': 'stay alive until at most one other player is left.',
  } satisfies Record<Goal, string>,
};
