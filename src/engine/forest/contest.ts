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
import type { Forest } from './types';

const DECK_PROBLEMS: Record<DeckProblem, string> = {
  'too-many-cards': 'it has more cards than there are players',
  'no-predator': 'it needs a wolf or the Fox',
  'no-herbivore': 'it leaves no seat for a herbivore',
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
  outcomes: ['herbivores', 'predators', 'draw'],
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
  },
  setupFrom(given, players) {
    const deck = given.text('deck');
    const { specials } = deck === undefined ? DEFAULT_SETUP : readDeck(given, deck, players);
    const setup = { specials, revealRoles: given.has('reveal-roles') };
    const problem = deckProblem(setup, players);
    return problem ? given.refuse(`This deck can't be dealt to ${players}: ${DECK_PROBLEMS[problem]}.`) : setup;
  },
  describe: (setup, players) => ({ ...deckFor(setup, players), revealRoles: setup.revealRoles }),
};
