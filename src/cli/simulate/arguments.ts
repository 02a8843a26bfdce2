import { parseArgs } from 'node:util';
import type { Trial } from '../../bots/sim/simulation';
import type { GivenOptions } from '../../engine/core/contest';
import { ENGINES, GAME_IDS, newestRules, type GameId } from '../../engine/games';
import { DeckFiles } from '../deck-files';

const MAX_GAMES = 10_000_000;
/** Uniform players are quick, and their rates are wanted to within a point. */
const DEFAULT_GAMES = { bots: 1000, uniform: 10_000 };
const HELP_COLUMN = 21;
const NEXT_LINE = `\n${' '.repeat(HELP_COLUMN)}`;

const contestOf = (id: GameId) => ENGINES[id].contest;

function playersHelp(id: GameId): string {
  const { min, max } = newestRules(id).players;
  return `${id}: ${min} to ${max}, default ${contestOf(id).defaultPlayers}`;
}

function optionsHelp(id: GameId): string {
  const options = Object.entries(contestOf(id).options).map(([name, { value = '', help }]) => {
    const option = `  --${name} ${value}`.trimEnd();
    const gap = option.length < HELP_COLUMN ? ' '.repeat(HELP_COLUMN - option.length) : NEXT_LINE;
    return option + gap + help.join(NEXT_LINE);
  });
  return [`${id.charAt(0).toUpperCase()}${id.slice(1)}:`, ...options].join('\n');
}

export const usage = (invocation: string) => `Usage: ${invocation} --game ${GAME_IDS.join('|')} [OPTION...]
Plays seeded games among bots, and prints win rates, game length and speed.

  --players N        ${GAME_IDS.map(playersHelp).join(`;${NEXT_LINE}`)}
  --games N          1 to ${MAX_GAMES}, default ${DEFAULT_GAMES.bots}, or ${DEFAULT_GAMES.uniform} with --uniform
  --seed N           0 to ${2 ** 32 - 1}, default 1; the same seed gives the same games
  --random SIDE      this side makes random legal moves: ${GAME_IDS.map((id) => contestOf(id).sides.join(', ')).join(`,${NEXT_LINE}`)}, or all
  --reveal-roles     house rule: show the role of everyone who dies or leaves
  --json             print one line of JSON
  -h, --help         print this

${GAME_IDS.map(optionsHelp).join('\n')}`;

export class BadArguments extends Error {}

function refuse(message: string): never {
  throw new BadArguments(message);
}

const OPTIONS: Record<string, { type: 'string' | 'boolean' }> = {
  game: { type: 'string' },
  players: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  random: { type: 'string' },
  'reveal-roles': { type: 'boolean' },
  json: { type: 'boolean' },
  ...Object.fromEntries(
    GAME_IDS.flatMap((id) => Object.entries(contestOf(id).options)).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' },
    ]),
  ),
};
/** A flag that is given holds the empty text. */
type Given = Partial<Record<string, string>>;

/** Node's strict mode would do, but its messages advise things that this command doesn't take. */
function readOptions(args: string[]): Given {
  const given: Given = {};
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') refuse(`"${token.value}" belongs to no option.`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) refuse(`There is no option ${token.rawName}.`);
    const { name } = token;
    if (name in given) refuse(`--${name} is given twice.`);
    if (OPTIONS[name]?.type === 'boolean') {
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

function readGame(given: Given): GameId {
  const flagsFor = (ids: GameId[]) => ids.map((id) => `--game ${id}`).join(' or ');
  const id = oneOf('--game', given.game ?? refuse(`Name a game: ${flagsFor(GAME_IDS)}.`), GAME_IDS);
  for (const name of Object.keys(given)) {
    const owners = GAME_IDS.filter((other) => name in contestOf(other).options);
    if (owners.length > 0 && !owners.includes(id)) refuse(`--${name} is only for ${flagsFor(owners)}.`);
  }
  return id;
}

export function readArguments(args: string[], decks = new DeckFiles()): { trial: Trial; games: number; json: boolean } {
  const given = readOptions(args);
  const id = readGame(given);
  const { sides, defaultPlayers, setupFrom } = contestOf(id);
  const { min, max } = newestRules(id).players;
  const players = whole(`--players for ${id}`, given.players ?? String(defaultPlayers), min, max);
  const options: GivenOptions = {
    has: (name) => name in given,
    text: (name) => given[name],
    whole,
    oneOf,
    refuse,
    deckAt(place, hint) {
      const found = decks.open(id, place);
      return 'deck' in found ? found.deck : refuse(found.isMissing ? `${found.problem}. ${hint}` : found.problem);
    },
  };
  const uniform = 'uniform' in given;
  if (uniform && 'random' in given) refuse('--uniform seats its own players, so it takes no --random.');
  const random = given.random && oneOf(`--random for ${id}`, given.random, [...sides, 'all']);
  return {
    trial: {
      game: id,
      players,
      setup: setupFrom(options, players),
      seed: whole('--seed', given.seed ?? '1', 0, 2 ** 32 - 1),
      random: sides.filter((side) => random === side || random === 'all'),
      ...(uniform && { uniform }),
    },
    games: whole('--games', given.games ?? String(DEFAULT_GAMES[uniform ? 'uniform' : 'bots']), 1, MAX_GAMES),
    json: 'json' in given,
  };
}
