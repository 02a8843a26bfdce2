import type { DeckProblem } from '../../../../../engine/mafia/deck';
import { commonRules } from '../../house-rules';
import { counted } from '../../plural';

export const lobby = {
  deck: 'The deck',
  ownDeck: 'The table’s own deck',
  sizes: (min: number, max: number) => (min === max ? counted(min, 'player') : `${min}–${max} players`),
  dealtTo: (players: number) => `As dealt to ${counted(players, 'player')}. Tap a card to read it.`,
  pile: (name: string, count: number) => `${name}: ${count}`,
  card: 'The card',
  choose: 'Other decks',
  edit: 'Edit the deck',
  invent: 'Invent a role',
  resume: (name: string) => `Finish “${name}”`,
  resumeNameless: 'Finish your role',
  keep: 'Save or share',
  changeCard: 'Change the card',
  copyCard: 'Copy and change',
  problems: {
    'wrong-size': 'This deck is for another number of players',
    'too-many-cards': 'The deck has more cards than players',
    'no-threat': 'The town has nobody to find',
    'no-town': 'The deck has no townspeople',
    'mafia-at-half': 'The Mafia are half of the table already',
  } satisfies Record<DeckProblem, string>,
};

export const houseRules = {
  ...commonRules,
  firstNight: { name: 'A full first night', gist: 'Everyone acts from the first night, instead of only meeting.' },
  lot: { name: 'A tie is drawn by lot', gist: 'One of those tied is exiled at random.' },
  tie: 'On a tie',
  ties: { nobody: 'No exile', runoff: 'Run-off', lot: 'By lot' },
  noExile: 'After a tie, everyone stays.',
};

/** The forecast's sides and warnings. A `card` or an `ability` is a name that a player may have typed. */
export const balance = {
  town: {
    name: 'Town',
    leans: 'The town has the edge',
    lopsided: 'The town wins far more often',
    neverWon: 'The town won none of the bots’ games. Strengthen it, or weaken its enemies.',
  },
  mafia: {
    name: 'Mafia',
    leans: 'The Mafia have the edge',
    lopsided: 'The Mafia win far more often',
    neverWon: 'The Mafia won none of the bots’ games. Strengthen them, or weaken the others.',
  },
  loner: (card: string) => ({
    leans: `“${card}” has the edge`,
    lopsided: `“${card}” wins far more often`,
    neverWon: `“${card}” won none of the bots’ games. Make the card stronger, or change its goal.`,
  }),
  remedies: {
    wrongSize: (sizes: string, players: number) =>
      `It takes ${sizes}, and the table has ${players}. Change the number of players, or choose another deck.`,
    tooManyCards: (extra: number) => `Take out ${counted(extra, 'card')}, or add as many players or bots.`,
    'no-threat': 'Add a Mafia card, or one that plays to be the last.',
    'no-town': 'Add a town card, or leave a seat for a Citizen.',
    'mafia-at-half': 'They would win at once. Take out a Mafia card, or add players or bots.',
  },
  warnings: {
    'nobody-leaves': 'No ballot has weight and nobody attacks, so every game is a draw.',
    'no-exile': 'No ballot has weight, so nobody can be exiled.',
    'over-before-day': 'The Mafia win with their first attack, before anyone votes. Turn off the full first night.',
  },
  cardWarnings: {
    'exile-out-of-reach': (card: string) => `“${card}” wins by being exiled, and so can’t win.`,
    'knows-nobody': (card: string) => `“${card}” has nobody to know. Add a card that would be its partner.`,
  },
  abilityWarnings: {
    'nobody-to-name': (card: string, ability: string) => `“${card}” has nobody to name for “${ability}”.`,
    'only-at-meeting': (card: string, ability: string) =>
      `“${card}” has “${ability}” only on the first night, when nobody acts. Turn on the full first night.`,
    'one-answer': (card: string, ability: string) =>
      `“${card}” learns nothing from “${ability}”: everyone shows as the same team.`,
  },
  namesakes: (card: string) => `Two cards are called “${card}”. Rename one, so that players can tell them apart.`,
};
