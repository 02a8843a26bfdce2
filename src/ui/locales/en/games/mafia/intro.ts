import type { Effect } from '../../../../../engine/mafia/card';
import type { HouseRules } from '../../../../../engine/mafia/deck';

const TIE = { nobody: 'exiles nobody', runoff: 'goes to a run-off', lot: 'is settled by lot' };

/** The three cards that greet a newcomer. */
export const intro = {
  teams: (hasMafia: boolean): string => (hasMafia ? 'The Mafia are among you' : 'A killer is among you'),
  mafia: (count: number, players: number) =>
    `Everyone gets a secret card. Of ${players} players, ${count} ${count === 1 ? 'is' : 'are'} Mafia. The town must find them before they are half of those left.`,
  noMafia: 'Everyone gets a secret card. The town must find whoever wants to be the last one alive.',
  loners: (count: number) => `${count === 1 ? 'One player is' : `${count} players are`} out for themselves.`,
  night: 'By night, pick in secret',
  picks: (deeds: string[], hasMore: boolean) =>
    `Everyone taps a player, and the card decides what that does. Here it may ${deeds.join(', ')}${hasMore ? ', and more' : ''}.`,
  noDeeds: 'Everyone taps a suspect. No card in this deck acts at night.',
  meet: 'On the first night nobody acts.',
  deeds: {
    attack: 'kill',
    protect: 'save a life',
    guard: 'take a bullet',
    block: 'stop an action',
    redirect: 'turn an action aside',
    swap: 'swap two players',
    disguise: 'fool a check',
    'learn-team': 'check a team',
    'learn-role': 'uncover a role',
    'learn-visit': 'follow someone',
    'learn-visitors': 'watch a door',
  } satisfies Record<Effect, string>,
  day: 'By day, talk and vote',
  vote: ({ secretBallot, tie = 'nobody', lastWords }: HouseRules) =>
    `Argue, bluff, and vote ${secretBallot ? 'in secret' : 'openly'}. Whoever gets the most votes ${lastWords ? 'has last words, and is exiled' : 'is exiled'}. A tie ${TIE[tie]}.`,
  beware: 'Beware: someone wins by being exiled.',
};
