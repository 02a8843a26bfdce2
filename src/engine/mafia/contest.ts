import * as v from 'valibot';
import { TIES } from '../core';
import type { Contest, GivenOptions } from '../core/contest';
import { TEAMS } from './card';
import { FILLER, SHIPPED_IDS, type ShippedId } from './cards';
import { cardsFor, deckProblem, DeckSchema, DEFAULT_SETUP, FIRST_NIGHTS, pilesFor } from './deck';
import type { Deck, HouseRules, Setup } from './deck';
import { DECK_NAMES, DEFAULT_DECK, NAMED_DECKS, PLAYERS } from './named-decks';
import { endingsOf } from './scoring';
import type { Mafia } from './types';

/** The cards of the model whose win rates are published. */
const UNIFORM_CARDS: readonly string[] = [FILLER, 'mafioso'] satisfies ShippedId[];

const DECK_FORMS = `--deck takes a named deck (${DECK_NAMES.join(', ')}), ROLE=N,... or a deck file.`;
/** A path or a link may hold an equals sign too. */
const PATH_OR_LINK = /[/\\]|\.(jsonc?|txt)$/i;

function readRoles({ oneOf, whole, refuse }: GivenOptions, text: string): Deck {
  const roles: Deck['roles'] = {};
  for (const item of text.split(',')) {
    const [, name = '', count = ''] =
      /^([^=]*)=(.*)$/.exec(item) ?? refuse(`--deck takes ROLE=N, as in mafioso=2,doctor=1, not "${item}".`);
    const role = oneOf('A role in --deck', name.trim().toLowerCase(), SHIPPED_IDS);
    if (role in roles) refuse(`--deck names ${role} twice.`);
    roles[role] = whole(`${role} in --deck`, count.trim(), 0, PLAYERS.max);
  }
  return { roles };
}

function readDeck(given: GivenOptions): Setup['deck'] {
  const text = given.text('deck');
  if (text === undefined) return DEFAULT_SETUP.deck;
  const named = DECK_NAMES.find((name) => name === text.toLowerCase());
  if (named) return named;
  if (text.includes('=') && !PATH_OR_LINK.test(text)) return readRoles(given, text);
  return v.parse(DeckSchema, given.deckAt(text, DECK_FORMS));
}

function readHouseRules({ has, text, oneOf, refuse }: GivenOptions): HouseRules {
  if (has('runoff') && has('tie')) refuse('--runoff is short for --tie runoff. Give one of them.');
  const [firstNight, tie] = [text('first-night'), has('runoff') ? 'runoff' : text('tie')];
  return {
    revealRoles: has('reveal-roles'),
    ...(firstNight && { firstNight: oneOf('--first-night', firstNight, FIRST_NIGHTS) }),
    ...(tie && { tie: oneOf('--tie', tie, TIES) }),
    ...(has('secret-ballot') && { secretBallot: true }),
    ...(has('last-words') && { lastWords: true }),
  };
}

function sizesOf({ deck }: Setup): string {
  const { min, max } = typeof deck === 'string' ? NAMED_DECKS[deck].players : PLAYERS;
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** Why a deck can't be dealt, as the command line words it. Screens have their own words. */
function problemWith(setup: Setup, players: number): string | null {
  const problem = deckProblem(setup, players);
  if (!problem) return null;
  return {
    'wrong-size': `it is for ${sizesOf(setup)} players; set --players`,
    'too-many-cards': `it has ${cardsFor(setup, players).length} cards, more than there are players`,
    'no-threat': 'it needs one of the Mafia, or a card whose goal is to be the last',
    'no-town': 'it leaves no seat for the town',
    'mafia-at-half': 'the Mafia must be fewer than half',
  }[problem];
}

function setupFrom(given: GivenOptions, players: number): Setup {
  const setup = { deck: readDeck(given), ...readHouseRules(given) };
  const others = pilesFor(setup, players).flatMap(({ card }) => (UNIFORM_CARDS.includes(card.id) ? [] : card.id));
  if (given.has('uniform') && others.length > 0) {
    given.refuse(
      `--uniform plays only Citizens and Mafiosi, as in --deck mafioso=2, but this deck has ${others.join(', ')}.`,
    );
  }
  const problem = problemWith(setup, players);
  return problem ? given.refuse(`This deck can't be dealt to ${players}: ${problem}.`) : setup;
}

export const contest: Contest<Mafia> = {
  sides: TEAMS,
  outcomes: (setup, players) => endingsOf(pilesFor(setup, players).map(({ card }) => card)),
  sideOf: (view) => view.team,

  defaultPlayers: 9,
  options: {
    deck: {
      value: 'DECK',
      help: [
        `a named deck: ${DECK_NAMES.join(', ')}; the default is ${DEFAULT_DECK}`,
        'or ROLE=N,... as in mafioso=2,doctor=1: just these, and Citizens in the other seats',
        'or the path of a deck file, or a deck’s link in quotes',
      ],
    },
    'first-night': { value: 'RULE', help: ['house rule: meet (default), or full: a night like any other'] },
    tie: { value: 'RULE', help: ['house rule: a tie exiles nobody (default), or goes to a runoff or a lot'] },
    runoff: { help: ['short for --tie runoff'] },
    'secret-ballot': { help: ['house rule: only the totals are shown, once the vote has closed'] },
    'last-words': { help: ['house rule: the exiled speaks before leaving'] },
    uniform: {
      help: [
        'play the textbook model in place of the bots: a random exile each day, and a',
        'Citizen killed each night from the second, or the first with --first-night full;',
        'only for Citizens and Mafiosi; no other house rule changes its rates',
      ],
    },
  },
  setupFrom,

  /** The roles are a group of their own, since an invented card may have a house rule's name for its id. */
  describe: ({ deck, ...houseRules }, players) => ({
    ...(typeof deck === 'string' && { deck }),
    roles: Object.fromEntries(pilesFor({ deck }, players).map(({ card, count }) => [card.id, count])),
    ...houseRules,
  }),
};
