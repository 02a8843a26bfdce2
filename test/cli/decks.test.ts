// Mafia's decks in the `simulate` and `scenario` commands, run in this process.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import * as scenarioCommand from '../../src/cli/scenario/command';
import * as simulateCommand from '../../src/cli/simulate/command';
import { fileOf } from '../../src/ui/games/mafia/deck/file';
import { fragmentOf } from '../../src/ui/games/mafia/deck/link';

const folder = mkdtempSync(join(tmpdir(), 'decks-'));
mkdirSync(join(folder, 'decks'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Gives the file's path from the current folder. */
function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return relative('.', join(folder, name));
}

async function outputOf(command, args) {
  const [log, error] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  const status = await command.run(args, 'nightwood');
  const [stdout, stderr] = [log, error].map((spy) => spy.mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { status, stdout, stderr };
}

const BEAST = {
  id: 'beast-of-the-marsh',
  name: 'Зверь',
  portrait: 'stranger',
  team: 'alone',
  goal: 'be-last',
  abilities: [{ id: 'maul', effects: ['attack'] }],
};
const DECK = { roles: { mafioso: 1, jester: 1, [BEAST.id]: 1 }, cards: [BEAST] };
const FILE = saved('decks/a=b.json', Buffer.from(`\ufeff// Ours\r\n${fileOf(DECK)}`, 'utf16le'));
const WRONG = saved('decks/wrong.json', fileOf(DECK).replace('attack', 'atack'));
const WRONG_PLACE = /wrong\.json:22:13: Card “Зверь”. Ability “maul”. Field “effects”. .* Did you mean “attack”/;

describe('simulate', () => {
  const simulate = (args) => outputOf(simulateCommand, `--game mafia ${args}`.split(' '));
  const reportOf = async (args) => JSON.parse((await simulate(`${args} --games 20 --json`)).stdout);

  test('takes a named deck, or just the roles given with Citizens in the other seats', async () => {
    expect((await reportOf('--players 10 --deck Classic')).setup).toMatchObject({ deck: 'classic', roles: { don: 1 } });
    const { setup, outcomes } = await reportOf('--deck Mafioso=2,doctor=1');
    expect(setup).toEqual({ roles: { citizen: 6, doctor: 1, mafioso: 2 }, revealRoles: false });
    expect(Object.keys(outcomes)).toEqual(['town', 'mafia', 'draw']);
  });

  test('plays a deck’s file and its link alike, and lists every ending that it can have', async () => {
    const { outcomes } = await reportOf(`--deck ${FILE}`);
    expect(Object.keys(outcomes)).toEqual(['town', 'mafia', 'jester', BEAST.id, 'draw']);
    expect(Object.values(outcomes).reduce((sum, { wins }) => sum + wins, 0)).toBe(20);
    expect((await reportOf(`--deck https://example.org/${fragmentOf(DECK)}`)).outcomes).toEqual(outcomes);
    expect((await simulate(`--deck ${FILE} --games 1`)).stdout).toMatch(
      /^town {15}[ \d]{3}\.[^]*^beast-of-the-marsh [ \d]{3}\./m,
    );
  });

  test('has an option for each house rule and each side', async () => {
    const report = await reportOf(
      '--first-night full --tie lot --secret-ballot --last-words --reveal-roles --random all',
    );
    expect(report.setup).toMatchObject({
      firstNight: 'full',
      tie: 'lot',
      secretBallot: true,
      lastWords: true,
      revealRoles: true,
    });
    expect(report.random).toEqual(['town', 'mafia', 'alone']);
    expect(await reportOf('--runoff --random alone')).toMatchObject({ setup: { tie: 'runoff' }, random: ['alone'] });
  });

  test('seats uniform players only when asked, and says so', async () => {
    expect(await reportOf('--deck mafioso=2 --uniform')).toMatchObject({ uniform: true, firstDayVotes: { rate: 1 } });
    expect(await reportOf('--deck mafioso=2')).not.toHaveProperty('uniform');
  });

  test.each(
    [
      ['--deck clasic', /^clasic: there is no such file .* a named deck \(party, .*classic/],
      ['--deck classic', /can't be dealt to 9: it is for 10 players/],
      ['--deck mafioso=2,doctor', /takes ROLE=N/],
      ['--deck witch=1', /one of citizen, .* not "witch"/],
      ['--deck mafioso=1,Mafioso=2', /names mafioso twice/],
      ['--deck mafioso=two', /from 0 to 20, not "two"/],
      ['--deck mafioso=2,mason=8', /it has 10 cards, more than there are players/],
      ['--deck doctor=1', /it needs one of the Mafia/],
      ['--deck mafioso=2,maniac=7', /no seat for the town/],
      ['--deck mafioso=5', /fewer than half/],
      [`--deck ${WRONG}`, WRONG_PLACE],
      [`--deck ${folder}`, /this is a folder/],
      [`--deck ${saved('large.json', ' '.repeat(100_001))}`, /it is larger than 100 kB/],
      [`--deck ${fragmentOf(DECK).slice(0, -9)}`, /^The link is cut off/],
      ['--tie coin', /one of nobody, runoff, lot/],
      ['--tie lot --runoff', /Give one of them/],
      ['--uniform', /only Citizens and Mafiosi, as in --deck mafioso=2, but this deck has detective/],
      ['--uniform --deck mafioso=2 --random town', /takes no --random/],
      ['--parity', /only for --game forest/],
    ].map(([args, message]) => [message, args]),
  )('refuses with %s', async (message, args) => {
    expect(await simulate(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('scenario', () => {
  const GAME = {
    game: 'mafia',
    seats: { ann: 'mafioso', bob: BEAST.id, cy: 'citizen' },
    options: { firstNight: 'full' },
    phases: [{ phase: 'night', moves: [{ by: 'bob', do: 'maul', on: 'ann' }] }],
  };
  const scenario = (game, ...args) =>
    outputOf(scenarioCommand, [saved('game.json', JSON.stringify(game, null, 2)), ...args]);

  test.each([
    ['--deck', GAME, ['--deck', FILE]],
    ['a path from its own folder', { ...GAME, deck: 'decks/a=b.json' }, []],
    ['a full path', { ...GAME, deck: join(folder, 'decks/a=b.json') }, []],
    ['a link', { ...GAME, deck: `https://example.org/${fragmentOf(DECK)}` }, []],
    ['the deck itself', { ...GAME, deck: DECK }, []],
  ])('seats an invented card, given %s', async (_, game, args) => {
    const { status, stdout, stderr } = await scenario(game, ...args);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout)).toMatchObject([{ alive: ['bob', 'cy'], winner: BEAST.id, refused: [] }]);
  });

  test('prefers its own deck, and warns that the command’s was not read', async () => {
    expect(await scenario({ ...GAME, deck: DECK }, `--deck=${WRONG}`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: --deck was not read/),
    });
  });

  test('still warns of an action that no card has', async () => {
    const phases = [{ phase: 'night', moves: [{ by: 'bob', do: 'bite', on: 'ann' }] }];
    expect((await scenario({ ...GAME, deck: DECK, phases })).stderr).toMatch(/no action "bite"/);
  });

  test.each([
    [/unknown role "beast-of-the-marsh"/, GAME, []],
    [WRONG_PLACE, GAME, ['--deck', WRONG]],
    [/game\.json:2:11: scenario 1, "deck": .*wrong\.json:22:13: Card/, { deck: 'decks/wrong.json', ...GAME }, []],
    [/"deck": .*none\.json: there is no such file/, { ...GAME, deck: 'none.json' }, []],
    [/"deck": expected a deck, or the path of a deck file, found 7/, { ...GAME, deck: 7 }, []],
    [
      /game\.json:4:17: scenario 1, "deck": Field “roles.doctor”. .* from 0 to 20/,
      { deck: { roles: { doctor: -1 } }, ...GAME },
      [],
    ],
    [/unknown field "deck"/, { ...GAME, game: 'forest', deck: DECK }, []],
  ])('is broken with %s', async (message, game, args) => {
    expect(await scenario(game, ...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });

  test.each([
    [['--deck'], '--deck needs a value'],
    [['--deck', 'a', '--deck', 'b'], '--deck is given twice'],
    [['--dek', 'a'], 'There is no option --dek'],
  ])('refuses the arguments %j', async (args, message) => {
    expect(await scenario(GAME, ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('plays the manual’s example', async () => {
    const game = JSON.parse(/### Decks[^]*?```json\n([^`]*)/.exec(readFileSync('docs/scenarios.md', 'utf8'))[1]);
    expect(JSON.parse((await scenario(game)).stdout)).toMatchObject([game.phases[0].expect]);
  });
});
