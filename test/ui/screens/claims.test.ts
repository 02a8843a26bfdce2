import { describe, expect, test } from 'vitest';
import { GAME_IDS, newestRules } from '../../../src/engine/games';
import { language, wordsOf } from '../../../src/ui/locales/language';
import { formatClaim } from '../../../src/ui/screens/talk/claims';

const NAMES = ['Subject', 'Third', 'Asker', 'Former'];
const TURNS = [0, 1, 2, 3, 4, 5];

function sayerOf(id) {
  const words = wordsOf(id);
  const claims = { reason: (kind, parts) => words.reasons[kind](parts) };
  const game = { screens: { claimable: () => newestRules(id).claims, claims } };
  return (claim, turn) => formatClaim(game, { names: NAMES }, claim, turn).replace(/[\u2068\u2069]/g, '');
}
const say = Object.fromEntries(GAME_IDS.map((id) => [id, sayerOf(id)]));

describe.each(['en', 'ru'])('in %s', (code) => {
  test.each(GAME_IDS)('every wording of every reason in %s names those whom it is about', async (id) => {
    await language.choose(code);
    for (const { kind, backs, needsSeat } of newestRules(id).claims.reasons) {
      for (const turn of TURNS) {
        const because = { kind, seat: needsSeat && 1, day: turn % 2 ? 2 : undefined };
        const line = say[id]({ kind: backs, seat: 0, because }, turn);
        expect(line, kind).not.toMatch(/undefined| {2}| [.,?]/);
        if (backs !== 'pass') expect(line, kind).toContain('Subject');
        if (needsSeat) expect(line, kind).toContain('Third');
      }
    }
  });
});

test('an answer names the asker, and a change of vote says so', async () => {
  await language.choose('en');
  const opinion = { kind: 'suspect', seat: 0, because: { kind: 'voted-me', day: 2 } };
  const line = 'I suspect Subject, who voted against me on day 2.';
  expect(say.forest({ ...opinion, to: 2 })).toBe(`I’ll tell you, Asker. ${line}`);
  expect(say.forest({ ...opinion, instead: 3 })).toBe(`Not Former after all. ${line}`);
});

test.each([
  ['is unknown', { kind: 'constructor' }],
  ['belongs to another opinion', { kind: 'lone-mole' }],
  ['lacks its seat', { kind: 'their-check' }],
])('a reason that %s is left out', async (_, because) => {
  await language.choose('en');
  expect(say.forest({ kind: 'suspect', seat: 0, because })).toBe('I suspect Subject.');
});
