// What the table says: the day's news, the reminder with a finding, the standing of a vote, and the bottom bar.
import { beforeEach, describe, expect, test } from 'vitest';
import { cabin, publicTally } from '../../../../src/engine/cabin';
import { bulletin } from '../../../../src/ui/games/cabin/bulletin';
import { tellNotice } from '../../../../src/ui/games/cabin/formatters';
import { tellNotices } from '../../../../src/ui/games/cabin/notices';
import { tellStanding } from '../../../../src/ui/games/cabin/standing';
import { tipsFor } from '../../../../src/ui/games/cabin/tips';
import { reminderOf } from '../../../../src/ui/games/cabin/todo';
import { language } from '../../../../src/ui/locales/language';
import { CROWD, table } from '../../../engine/cabin/table';

const names = ['Ann', 'Bob', 'Cy', 'Dan', 'Eve', 'Flo'];
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

beforeEach(() => language.choose('en'));

describe('news', () => {
  const told = (...news) => bulletin({ names }, { closet: [] }, news).map(({ text }) => plain(text));
  const trust = (who, from, to) => ({ type: 'trust', who, from, to });
  const parts = (place, from, to) => ({ type: 'parts', place, from, to });
  const died = (who, role = null) => ({ type: 'died', who, role, side: role && 'graduates' });
  const BUSY_DAY = [
    ...[parts('bus', 3, 4), parts('garage', 2, 0)],
    ...[trust(0, 3, 4), trust(1, 1, 0), trust(2, 4, 5), trust(3, 2, 0), trust(4, 3, 2)],
    ...[died(4), died(5), { type: 'locked', who: 1 }, { type: 'locked', who: 3 }],
  ];

  test('a busy day takes one line for each kind of news', async () => {
    expect(told(...BUSY_DAY)).toEqual([
      'The bus gains a part and now has 4. The garage is down 2 parts and stands empty.',
      'Ann and Cy each gain a point of trust. Bob and Eve each lose a point of trust. Dan loses 2 points of trust and has none left.',
      'Eve and Flo are dead.',
      'Bob and Dan are locked in the closet.',
    ]);
    await language.choose('ru');
    expect(told(...BUSY_DAY)).toEqual([
      'Автобус получает деталь, и теперь их 4. В гараже на 2 детали меньше, и теперь он пуст.',
      'Ann и Cy получают по очку доверия. Bob и Eve теряют по очку доверия. Dan теряет 2 очка доверия, и не остаётся ни одного.',
      'Eve и Flo погибают.',
      'Bob и Dan попадают в чулан.',
    ]);
  });

  test('a death that shows a role keeps a sentence of its own', () => {
    expect(told(died(0, 'blonde'), died(1, 'blonde'))).toEqual([
      'Ann is dead. Role: Blonde (graduate). Bob is dead. Role: Blonde (graduate).',
    ]);
  });

  // The audit cites one piece of news against another, so two that differ must not read alike.
  test.each(['en', 'ru'])('in %s, every change of trust or parts has a sentence of its own', async (code) => {
    await language.choose(code);
    const levels = [0, 1, 2, 3, 4, 5];
    const changes = levels.flatMap((from) => levels.filter((to) => to !== from).map((to) => [from, to]));
    const texts = changes.flatMap((change) =>
      [trust(0, ...change), parts('bus', ...change), parts('garage', ...change)].flatMap((news) => told(news)),
    );
    expect(new Set(texts).size).toBe(changes.length * 3);
    expect(texts.filter((text) => /[→:]|-\d/.test(text))).toEqual([]);
  });
});

describe('a finding', () => {
  /** What Ann reads in the last of these phases. Each is her action that stood in it, and the notices it opened with. */
  function read(steps, isHaunted = false) {
    const phases = steps.map(({ stands = null, last = stands, notices = [] }, index) => ({
      index,
      notices,
      voices: [{ seat: 0, action: { stands, last: { value: last } } }],
    }));
    return tellNotices({ names, seat: 0, phases }, phases.at(-1), isHaunted).map(plain);
  }
  const went = { notices: [{ type: 'went', place: 'bus', to: null }] };
  const trapped = { notices: [{ type: 'trapped', was: true }] };

  test('says whom the action that stood named, and not a later one that failed', () => {
    expect(read([{ stands: { do: 'check', on: 1 }, last: { do: 'check', on: 2 } }, went])).toEqual([
      'You named Bob. Your target went to the bus.',
    ]);
  });

  test('is cast in doubt only if it is about a chosen target, in a haunted game', () => {
    const watched = (left) => ({ notices: [{ type: 'watched', left, visitors: [] }] });
    expect(read([{ stands: { do: 'watch-room', on: 1 } }, watched(true)], true)).toEqual([
      'You named Bob. Your target left the house. Nobody came.',
      expect.stringContaining('may be about someone else'),
    ]);
    expect(read([{ stands: { do: 'watch-room', on: 1 } }, watched(true)])).toHaveLength(1);
    expect(read([{ stands: { do: 'watch-bus' } }, watched(null)], true)).toEqual(['Nobody came.']);
  });

  test('of the night recalls the visit of the day before, chosen or not', () => {
    const [day, night] = [{ stands: { do: 'rescue', on: 2 } }, { stands: { do: 'recall' } }];
    expect(read([day, night, trapped])[0]).toMatch(/^Yesterday you named Cy\. A trap/);
    const given = { ...night, notices: [{ type: 'acted', do: 'guard', on: 3 }] };
    expect(read([day, given, trapped])[0]).toMatch(/^Yesterday you found yourself setting off to see Dan\. A trap/);
  });

  test('names nobody if this device doesn’t have the move', () => {
    expect(read([{}, went])).toEqual(['Your target went to the bus.']);
  });

  test('gives a role alone if the season hides the side', () => {
    const fact = { type: 'fact', who: 1, role: 'blonde', side: null };
    expect(plain(tellNotice({ names }, fact))).toBe('Bob opens up. Role: Blonde.');
  });
});

test.each([
  ['lock', {}, [], 'A tie at 3, which changes nothing.'],
  ['lock', {}, [{ seat: 0, vote: 1 }], 'So far Bob leads with 6.'],
  ['release', { closet: ['z'] }, [], 'No weight is behind anyone yet.'],
  [
    'release',
    { closet: ['z'], trust: { y: 4 }, selfVoteInRelease: true },
    [],
    'Bob hasn’t voted and leads with 4, so nobody would leave.',
  ],
])('the standing of a vote to %s, with %j and %j', (answer, options, ballots, text) => {
  const game = table(CROWD, options);
  game.night(`x vote ${answer}`);
  const { board, state } = game;
  expect(plain(tellStanding({ names }, board, publicTally(board, ballots, state.setup)))).toBe(text);
});

describe('the bottom bar', () => {
  const game = table({ ann: 'blonde', ...CROWD });
  const voiceOf = (name, vote = null, action = null) => ({
    seat: game.seat(name),
    menu: game.menu(name),
    ballot: { chosen: vote && { vote } },
    action: { chosen: action },
  });
  const says = (voices, { slept = false, showsClone = false, now = {}, season = {} } = {}) =>
    reminderOf(
      { seat: voices[0].seat, now: { turn: game.turn, board: game.board, voices, ...now } },
      { ...cabin.defaultSetup, ...season },
      { sleep: { isChosen: slept }, showsClone },
    );

  test('speaks of all that is left, in the same words with a night action and without', () => {
    for (const name of ['ann', 'x']) {
      expect(says([voiceOf(name)])).toBe('Still to do: night action and vote.');
      expect(says([voiceOf(name, 'lock')])).toBe('Still to do: choose a night action, or none.');
      expect(says([voiceOf(name)], { slept: true })).toBe('If you don’t vote, you abstain.');
      expect(says([voiceOf(name, 'lock')], { slept: true })).toBeNull();
    }
    expect(says([voiceOf('ann', 'lock', { do: 'seduce', on: 1 })])).toBeNull();
  });

  test('keeps quiet about a clone until it is shown', () => {
    const voices = [voiceOf('ann'), voiceOf('y')];
    expect(says(voices)).toBe(says([voiceOf('x')]));
    expect(says(voices, { showsClone: true })).toBe('Still to do: night action, vote, and the clone’s vote.');
  });

  test('says that silence frees nobody, where a season makes it a vote for oneself', () => {
    const now = { turn: { phase: { kind: 'morning' } }, board: { ...game.board, question: 'release' } };
    expect(says([voiceOf('ann')], { now })).toBe('If you don’t vote, you abstain.');
    expect(says([voiceOf('ann')], { now, season: { selfVoteInRelease: true } })).toMatch(/frees nobody/);
  });

  test('warns of a vote against oneself, however much is left', () => {
    const now = { turn: { phase: { kind: 'morning' } }, board: { ...game.board, question: 'lock' } };
    expect(says([voiceOf('ann'), voiceOf('y')], { showsClone: true, now })).toBe(
      'Still to do: vote and the clone’s vote. If you don’t vote, you vote against yourself.',
    );
  });
});

test('the first tip gives the season’s numbers', async () => {
  const { turn, board } = table(CROWD);
  const play = {
    names,
    seat: 0,
    now: { index: 0, turn, board, view: null, voices: [], news: [], notices: [], chat: [] },
  };
  const tip = (season) => tipsFor(play, { setup: { ...cabin.defaultSetup, ...season }, company: 'solo' })[0].text;
  expect(tip({})).toMatch(/^The bus needs 8 parts within 10 days, and 2 of the class secretly want it/);
  await language.choose('ru');
  expect(tip({ partsNeeded: 5, days: 4, baddieCount: 1 })).toMatch(
    /^За 4 дня .* из 5 деталей, а 1 плохиш втайне мешает/,
  );
});
