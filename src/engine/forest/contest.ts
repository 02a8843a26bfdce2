import type { Contest, GivenOptions } from '../core/contest';
import {
  deckFor,
  deckProblem,
  DEFAULT_SETUP,
  maxInDeck,
  SPECIALS,
  withCount,
  type DeckProblem,
  type Setup,
} from './deck';
import { HOUSE_RULES, houseRulesIn, turningOn, type HouseRule } from './house-rules';
import type { Forest } from './types';

const DECK_PROBLEMS: Record<DeckProblem, string> = {
  'too-many-cards': 'it has more cards than there are players',
  'no-predator': 'it needs a wolf or the Fox',
  'no-herbivore': 'it leaves no seat for a herbivore',
  'parity-at-deal': 'with --parity, the predators must be fewer than half',
};

const FLAGS: Record<HouseRule, { name: string; help: string }> = {
  parity: { name: 'parity', help: 'the predators win once they are half of the living' },
  secretBallot: { name: 'secret-ballot', help: 'only the totals are shown, once the vote has closed' },
  tie: { name: 'runoff', help: 'a tie is followed by one more vote among those tied' },
  lastWords: { name: 'last-words', help: 'the exiled speaks before leaving' },
};

function readDeck({ oneOf, whole, refuse }: GivenOptions, text: string, players: number): Setup {
  let setup = DEFAULT_SETUP;
  const named = new Set<string>();
  for (const item of text.split(',')) {
    const [, name = '', count = ''] =
      /^([^=]*)=(.*)$/.exec(item.trim()) ?? refuse(`--deck takes ROLE=N, as in wolf=2,fox=0, not "${item}".`);
    const role = oneOf('A role in --deck', name, SPECIALS);
    if (named.has(role)) refuse(`--deck names ${role} twice.`);
    named.add(role);
    setup = withCount(setup, players, role, whole(`${role} in --deck`, count, 0, maxInDeck(role)));
  }
  return setup;
}

export const contest: Contest<Forest> = {
  sides: ['herbivores', 'predators'],
  outcomes: () => ['herbivores', 'predators', 'draw'],
  sideOf: (view) => view.team,

  defaultPlayers: 9,
  options: {
    deck: {
      value: 'ROLE=N,...',
      help: [
        'change the default deck, as in wolf=2,fox=0; the roles are',
        `${SPECIALS.slice(0, -1).join(', ')} and ${SPECIALS.at(-1)}, and Hares fill the rest`,
      ],
    },
    ...Object.fromEntries(Object.values(FLAGS).map(({ name, help }) => [name, { help: [`house rule: ${help}`] }])),
  },
  setupFrom(given, players) {
    const deck = given.text('deck');
    const { specials } = deck === undefined ? DEFAULT_SETUP : readDeck(given, deck, players);
    const houseRules = turningOn(HOUSE_RULES.filter((rule) => given.has(FLAGS[rule].name)));
    const setup = { specials, revealRoles: given.has('reveal-roles'), ...houseRules };
    const problem = deckProblem(setup, players);
    return problem ? given.refuse(`This deck can't be dealt to ${players}: ${DECK_PROBLEMS[problem]}.`) : setup;
  },
  describe: (setup, players) => ({
    ...deckFor(setup, players),
    revealRoles: setup.revealRoles,
    ...turningOn(houseRulesIn(setup)),
  }),
};
