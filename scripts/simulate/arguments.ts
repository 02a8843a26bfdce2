import { parseArgs } from 'node:util';
import { CONTESTS, type Contest, type Trial } from '../../src/bots/sim/simulation';
import { cabin, type Setup as CabinSetup } from '../../src/engine/cabin';
import { forest } from '../../src/engine/forest';
import { deckFor, type Setup as ForestSetup, type Specials } from '../../src/engine/forest/deck';

const MAX_GAMES = 10_000_000;
const USUAL_PLAYERS = { forest: 9, cabin: 11 };
const range = ({ players }: Contest['game']) => `${players.min} to ${players.max}`;

export const USAGE = `Usage: npm run -s simulate -- --game forest|cabin [OPTION...]
Plays seeded games among bots, and prints win rates, game length and speed.

  --players N        forest: ${range(forest)}, default ${USUAL_PLAYERS.forest}; cabin: ${range(cabin)}, default ${USUAL_PLAYERS.cabin}
  --games N          1 to ${MAX_GAMES}, default 1000
  --seed N           0 to ${2 ** 32 - 1}, default 1; the same seed gives the same games
  --random SIDE      this side makes random legal moves: herbivores, predators,
                     graduates, baddies, or all
  --reveal-roles     house rule: show the role of everyone who dies or leaves
  --json             print one line of JSON
  -h, --help         print this

Forest:
  --deck ROLE=N,...  change the default deck, as in wolf=2,fox=0; the roles are
                     wolf, fox, beaver and mole, and Hares fill the rest
Cabin:
  --baddies KIND     roles (default), or plain: baddies are dealt as classmates
  --no-poltergeist   the poltergeist doesn't roll
  --no-auto-action   whoever declares nothing by day stays home`;

export class BadArguments extends Error {}

function refuse(message: string): never {
  throw new BadArguments(message);
}

const OPTIONS = {
  game: { type: 'string' },
  players: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  random: { type: 'string' },
  deck: { type: 'string' },
  baddies: { type: 'string' },
  'reveal-roles': { type: 'boolean' },
  'no-poltergeist': { type: 'boolean' },
  'no-auto-action': { type: 'boolean' },
  json: { type: 'boolean' },
} as const;
type Name = keyof typeof OPTIONS;
/** A flag that is given holds the empty text. */
type Given = Partial<Record<Name, string>>;

const ONLY_FOR: Given = { deck: 'forest', baddies: 'cabin', 'no-poltergeist': 'cabin', 'no-auto-action': 'cabin' };

/** Node's strict mode would do, but its messages advise things that this command doesn't take. */
function readOptions(args: string[]): Given {
  const given: Given = {};
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') refuse(`"${token.value}" belongs to no option.`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) refuse(`There is no option ${token.rawName}.`);
    const name = token.name as Name;
    if (name in given) refuse(`--${name} is given twice.`);
    if (OPTIONS[name].type === 'boolean') {
      if (token.value !== undefined) refuse(`--${name} takes no value.`);
    } else if (!token.value || token.value.startsWith('--')) refuse(`--${name} needs a value.`);
    given[name] = token.value ?? '';
  }
  return given;
}

function whole(what: string, text: string, min: number, max: number): number {
  const fits = /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return fits ? Number(text) : refuse(`${what} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function oneOf<T extends string>(what: string, text: string, values: readonly T[]): T {
  return (
    values.find((value) => value === text) ?? refuse(`${what} must be one of ${values.join(', ')}, not "${text}".`)
  );
}

function readDeck(text: string, players: number): Specials {
  const { hare, ...specials } = deckFor(forest.defaultSetup, players);
  const named = new Set<string>();
  for (const part of text.split(',')) {
    const [, name = '', count = ''] =
      /^([^=]*)=(.*)$/.exec(part.trim()) ?? refuse(`--deck takes ROLE=N, as in wolf=2,fox=0, not "${part}".`);
    const role = oneOf('A role in --deck', name, ['wolf', 'fox', 'beaver', 'mole']);
    if (named.has(role)) refuse(`--deck names ${role} twice.`);
    named.add(role);
    specials[role] = whole(`${role} in --deck`, count, 0, role === 'wolf' ? forest.players.max - 1 : 1);
  }
  return specials;
}

const DECK_PROBLEMS: Partial<Record<string, string>> = {
  'too-many-cards': 'it has more cards than there are players',
  'no-predator': 'it needs a wolf or the Fox',
  'no-herbivore': 'it leaves no seat for a herbivore',
};

function forestSetup(given: Given, players: number): ForestSetup {
  const specials = given.deck === undefined ? null : readDeck(given.deck, players);
  const setup = { specials, revealRoles: 'reveal-roles' in given };
  const problem = forest.setupProblem(setup, players);
  return problem ? refuse(`This deck can't be dealt to ${players}: ${DECK_PROBLEMS[problem] ?? problem}.`) : setup;
}

const cabinSetup = (given: Given): CabinSetup => ({
  baddies: oneOf('--baddies', given.baddies ?? cabin.defaultSetup.baddies, ['roles', 'plain']),
  poltergeist: !('no-poltergeist' in given),
  autoAction: !('no-auto-action' in given),
  revealRoles: 'reveal-roles' in given,
});

export function readArguments(args: string[]): { trial: Trial; games: number; json: boolean } {
  const given = readOptions(args);
  const id = oneOf('--game', given.game ?? refuse('Name a game: --game forest or --game cabin.'), ['forest', 'cabin']);
  for (const [name, game] of Object.entries(ONLY_FOR)) {
    if (name in given && game !== id) refuse(`--${name} is only for --game ${game}.`);
  }
  const { game, sides }: Contest = CONTESTS[id];
  const { min, max } = game.players;
  const players = whole(`--players for ${id}`, given.players ?? String(USUAL_PLAYERS[id]), min, max);
  const random = given.random && oneOf(`--random for ${id}`, given.random, [...sides, 'all']);
  return {
    trial: {
      game: id,
      players,
      setup: id === 'forest' ? forestSetup(given, players) : cabinSetup(given),
      seed: whole('--seed', given.seed ?? '1', 0, 2 ** 32 - 1),
      random: sides.filter((side) => random === side || random === 'all'),
    },
    games: whole('--games', given.games ?? '1000', 1, MAX_GAMES),
    json: 'json' in given,
  };
}
