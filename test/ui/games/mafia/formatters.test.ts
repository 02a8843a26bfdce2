import { beforeAll, describe, expect, test } from 'vitest';
import { newsIn } from '../../../../src/engine/core';
import { mafia } from '../../../../src/engine/mafia';
import { cardIn } from '../../../../src/engine/mafia/deck';
import { auditFormatters } from '../../../../src/ui/games/mafia/audit-formatters';
import * as say from '../../../../src/ui/games/mafia/formatters';
import { language } from '../../../../src/ui/locales/language';
import { able, card } from '../../../engine/mafia/table';
import { randomGame } from '../../../engine/random-play';
import { randomTable } from '../../../support/mafia-decks';

const cards = [
  card({ id: 'hermit', name: 'Hermit', team: 'alone', goal: 'survive' }),
  card({ id: 'ghoul', name: 'Ghoul', team: 'alone', goal: 'be-last' }),
  card({ id: 'spy', name: 'Spy', knows: 'mafia' }),
  able({ id: 'search', name: 'Bribe', effects: ['block'] }, { id: 'fixer', team: 'mafia', knows: 'mafia' }),
];
const setup = { deck: { roles: { don: 1, fixer: 1, hermit: 1 }, cards } };
const table = { setup, names: ['Ann', 'Boris', 'Chloe', 'Dima'] };
const cardOf = (id) => cardIn(setup, id);
const plain = (text) => text?.replace(/[\u2068\u2069]/g, '').replace(/\u00a0/g, ' ');

describe('in English', () => {
  beforeAll(() => language.choose('en'));

  test.each([
    [{ type: 'team', team: 'mafia' }, 'You named Boris. The answer: Mafia.'],
    [{ type: 'role', role: 'hermit' }, 'You named Boris. The answer: Hermit.'],
    [{ type: 'tracked', visited: [2, 3] }, 'You named Boris. The answer: paid a visit to Chloe and Dima.'],
    [{ type: 'tracked', visited: [] }, 'You named Boris. The answer: visited nobody.'],
    [{ type: 'watched', visitors: [2] }, 'You named Boris. The answer: was visited by Chloe.'],
    [{ type: 'watched', visitors: [] }, 'You named Boris. The answer: had no other visitors.'],
    [{ type: 'blocked' }, 'You named Boris. Someone got in your way, and you learned nothing.'],
    [{ type: 'survived' }, 'You were attacked in the night, and survived.'],
  ])('the notice %j', (notice, text) => expect(plain(say.tellNotice(table, notice, 1))).toBe(text));

  test('a death names its card only if that was revealed, and a table’s own name is isolated', () => {
    const death = (role) => say.tellNews(table, { type: 'killed', who: 0, role });
    expect(plain(death(null))).toBe('Ann was killed in the night.');
    expect(death('hermit')).toContain('Role: \u2068Hermit\u2069.');
  });

  test('a lot names those who were tied', () =>
    expect(plain(say.tellNews(table, { type: 'lot', tied: [0, 2] }))).toBe(
      'A tie between Ann and Chloe. Lots are drawn.',
    ));

  test('a swap has no direction, and a redirect has one', () => {
    const tell = (role, id) => plain(say.tellAction(table, cardOf(role), { do: id, on: 1, to: 2 }));
    expect(tell('driver', 'swap')).toBe('Swap → Boris and Chloe');
    expect(tell('puppeteer', 'redirect')).toBe('Redirect → Boris → Chloe');
  });

  test('a partner’s pick has every name that the faction’s cards give it', () => {
    const tell = (id) => plain(say.tellPick(table, cardOf('fixer'), { do: id, on: 0 }));
    expect(tell('kill')).toBe('Kill → Ann');
    expect(tell('search')).toBe('Search → Ann / Bribe → Ann');
    expect(tell('suspect')).toBe('Suspect → Ann');
  });

  test.each([
    ['don', [1], 'With you in the Mafia: Boris.'],
    ['don', [], 'You are the only one in the Mafia.'],
    ['spy', [1], 'The Mafia: Boris.'],
    ['mason', [1, 2], 'Holding the same card: Boris and Chloe.'],
    ['citizen', [], undefined],
  ])('the partners of a %s: %j', (role, partners, text) =>
    expect(plain(say.tellPartners(table, cardOf(role), { partners }))).toBe(text),
  );

  test.each([
    ['jester', ['don', 'citizen'], 'The Jester wins', /that was the plan/],
    ['ghoul', ['ghoul'], 'Ghoul wins', /stop the killing/],
    ['draw', [], 'A draw', /^Nobody is left alive/],
    ['draw', ['ghoul', 'maniac'], 'A draw', /^Two lone killers/],
    ['draw', ['don', 'citizen', 'citizen'], 'A draw', /^Six phases/],
    ['town', ['citizen', 'hermit'], 'The town wins', /sleep again\. Staying alive was enough to win for Boris\.$/],
  ])('the ending %s, with %j alive', (winner, living, title, cause) => {
    const players = [...living.map((role) => ({ gone: null, role })), { gone: 'exiled', role: 'jester' }];
    const winners = living.flatMap((role, seat) => (role === 'hermit' ? seat : []));
    expect(plain(say.winnerTitle(setup, winner))).toBe(title);
    expect(plain(say.causeOf(table, winner, { players, winners }))).toMatch(cause);
  });
});

test.each(['en', 'ru'])('the audit has words for every move and event of random decks, in %s', async (code) => {
  await language.choose(code);
  const lines = [];
  for (let seed = 0; seed < 30; seed++) {
    const { setup, players } = randomTable(`formatters ${seed}`);
    const table = { setup, names: Array.from({ length: players }, (_, seat) => `P${seat}`) };
    for (const step of randomGame(mafia, setup, players, seed)) {
      const { state, queue, events } = step;
      for (const { seat, move } of queue) if (move.do) lines.push(auditFormatters.action(table, move, { seat, state }));
      for (const { to, notice } of events) if (notice) lines.push(auditFormatters.notice(table, step, to, notice));
      for (const news of newsIn(events)) lines.push(auditFormatters.news(table, step, news) ?? 'shown');
    }
  }
  expect(lines.length).toBeGreaterThan(500);
  expect(lines.filter((line) => !line || /undefined|\[object|\u2068\u2069/.test(line))).toEqual([]);
});
