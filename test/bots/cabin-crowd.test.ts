import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { playGame } from '../../src/bots/sim/table';
import { isUnanimous } from '../../src/bots/sim/unanimity';
import { temperamentOf } from '../../src/bots/temperament';
import { BADDIE_ACTIONS, cabin } from '../../src/engine/cabin';
import { repeats } from '../support/sample';

const bot = botFor('cabin');
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
class Cut extends Error {}

/** Plays up to `phases` phases of a game, and gives a record of each. `person` plays the seats that it gives intents for. */
function played(seed, { players = 11, setup = {}, phases = Infinity, person = () => null } = {}) {
  const log = [];
  let seen;
  function think(sight, dice) {
    seen = sight;
    return person(sight) ?? bot.think(sight, dice);
  }
  function resolve(state, queue, dice) {
    const outcome = cabin.resolve(state, queue, dice);
    const { claims, ballots, board, turn } = seen.phases.at(-1);
    const secrets = outcome.events.flatMap(({ secret }) => secret ?? []);
    const isBaddie = (seat) => state.characters[seat].side === 'baddies';
    log.push({
      claims,
      ballots,
      board,
      turn,
      queue,
      secrets,
      isBaddie,
      salt: seen.salt,
      after: cabin.board(outcome.state),
    });
    if (log.length === phases) throw new Cut();
    return outcome;
  }
  const match = {
    game: { ...cabin, resolve },
    setup: { ...cabin.defaultSetup, ...setup },
    players,
    botAt: () => ({ think }),
  };
  try {
    playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  } catch (error) {
    if (!(error instanceof Cut)) throw error;
  }
  return log;
}

const shareOf = (list, isSo) => list.filter(isSo).length / list.length;
const killsIn = (log) =>
  log.flatMap(({ secrets, isBaddie }) =>
    secrets.filter(({ type, clone, by }) => type === 'death' && !clone && isBaddie(by)),
  );

describe('the baddies', () => {
  const games = seeds(30).map((seed) => played(seed));

  test('every action of their arsenal is used, and does its harm', () => {
    const secrets = games.flat().flatMap((phase) => phase.secrets);
    const harmful = [
      ...games.flatMap(killsIn).map(({ cause }) => cause),
      ...secrets.flatMap((secret) => (secret.type === 'parts' && secret.count > 0 ? secret.do : [])),
    ];
    for (const action of BADDIE_ACTIONS) {
      expect(harmful.filter((one) => one === action).length, action).toBeGreaterThanOrEqual(3);
    }
  });

  test('they aim at no partner, and keep away from their own mass trap', () => {
    const aims = games
      .flat()
      .flatMap(({ queue, isBaddie }) =>
        queue.flatMap(({ move }) => (BADDIE_ACTIONS.includes(move.do) && 'on' in move ? isBaddie(move.on) : [])),
      );
    expect(new Set(aims)).toEqual(new Set([false]));
    const visits = games.flatMap((log) =>
      log.flatMap(({ queue, board }, at) => {
        const { on, timer } = queue.find(({ move }) => move.do === 'mass-trap')?.move ?? {};
        const due = log
          .slice(at)
          .find((phase) => phase.turn.phase.kind === 'day' && phase.board.day === board.day + timer);
        return due?.queue.filter(({ seat }) => due.isBaddie(seat)).map(({ move }) => move.on === on) ?? [];
      }),
    );
    expect(new Set(visits)).toEqual(new Set([false]));
  });

  test.each([
    [8, 'even'],
    [10, 'even'],
    [8, undefined],
    [20, undefined],
  ])('one of them kills in most games of %i, with the preset %s', { timeout: 60_000 }, (players, preset) => {
    const logs = seeds(repeats(60, 12)).map((seed) => played(seed, { players, setup: preset && { preset } }));
    expect(shareOf(logs, (log) => killsIn(log).length > 0)).toBeGreaterThan(0.55);
  });

  test('a bot whose partner does nothing both kills and wrecks', () => {
    const person = ({ seat, phases }) => (phases.at(-1).view.baddies[0] === seat ? [] : null);
    const logs = seeds(15).map((seed) => played(seed, { person }));
    const wrecks = ({ queue }) => queue.some(({ move }) => ['sabotage', 'steal'].includes(move.do));
    expect(shareOf(logs, (log) => killsIn(log).length > 0 && log.some(wrecks))).toBeGreaterThan(0.6);
  });
});

describe('the first day', () => {
  test.each([8, 11, 15, 20])('at a table of %i, few votes are unanimous, and either answer can win', (players) => {
    const days = seeds(40).map((seed) => played(seed, { players, phases: 2 }));
    const locking = days.map(([, morning]) => morning).filter(({ board }) => board.question === 'lock');
    expect(shareOf(days, ([night]) => isUnanimous(night.queue))).toBeLessThanOrEqual(0.25);
    expect(shareOf(locking, ({ queue }) => isUnanimous(queue))).toBeLessThanOrEqual(0.25);
    expect(locking.length).toBeGreaterThan(8);
    expect(locking.length).toBeLessThan(32);
    for (const [{ ballots }] of days) expect(ballots).toHaveLength(players);
  });

  test('hotheads want to lock someone up, and sceptics don’t', () => {
    const votes = {};
    for (const [night] of seeds(40).map((seed) => played(seed, { phases: 1 }))) {
      for (const { seat, vote } of night.ballots) (votes[temperamentOf(night, seat).name] ??= []).push(vote);
    }
    expect(shareOf(votes.hothead, (vote) => vote === 'lock')).toBeGreaterThan(0.8);
    expect(shareOf(votes.sceptic, (vote) => vote === 'lock')).toBeLessThan(0.1);
  });

  const voting = ({ seat, phases }) => {
    const [{ ballot, menu }] = phases.at(-1).voices;
    return ballot === null && menu.ballot.length > 0
      ? [{ seat, move: { vote: menu.ballot.find((one) => one !== seat) } }]
      : [];
  };

  test.each([
    ['does nothing', 0, () => []],
    ['only votes', 1, voting],
  ])('a newcomer who %s gets at most %i ballots', (_, most, play) => {
    const person = (sight) => (sight.seat === 0 ? play(sight) : null);
    const mornings = seeds(80).map((seed) => played(seed, { players: 8, phases: 2, person })[1]);
    expect(Math.max(...mornings.map(({ ballots }) => ballots.filter(({ vote }) => vote === 0).length))).toBe(most);
    expect(shareOf(mornings, ({ after }) => after.closet.includes(0))).toBeLessThan(0.05);
  });
});

test('later on, some still hold out: in the first vote, against a lock-up, and against a release', () => {
  const later = seeds(20).flatMap((seed) => played(seed).slice(3));
  const votesOn = (question) => later.filter(({ board, ballots }) => board.question === question && ballots.length > 0);
  for (const question of [null, 'lock']) {
    expect(shareOf(votesOn(question), ({ queue }) => !isUnanimous(queue))).toBeGreaterThan(0.25);
  }
  const isDisputed = ({ queue, turn }) => !isUnanimous(queue) || queue.length < turn.awaited.length;
  expect(shareOf(votesOn('release'), isDisputed)).toBeGreaterThan(0.25);
});

test('asked "Why?" after it has voted, a bot answers once, and in keeping with its ballot', () => {
  function person({ seat, phases }) {
    if (seat !== 0) return null;
    const { turn, claims, ballots, voices } = phases.at(-1);
    if (!turn.speakers.includes(0) || voices[0].seat !== 0) return [];
    const unasked = ballots.filter(
      (one) => !claims.some(({ claim }) => claim.kind === 'why' && claim.seat === one.seat),
    );
    return unasked.flatMap((one) => Array(2).fill({ seat, claim: { kind: 'why', seat: one.seat } }));
  }
  const FIRST_HAND = ['my-finding', 'off-plan', 'visited'];
  const heard = new Set();
  for (const { claims, ballots, board } of seeds(6).flatMap((seed) => played(seed, { person, phases: 15 }))) {
    // A later finding may change a vote that has been explained.
    if (claims.some(({ claim }) => claim.kind === 'checked' || FIRST_HAND.includes(claim.because?.kind))) continue;
    for (const { claim: why } of claims.filter(({ claim }) => claim.kind === 'why')) {
      const answers = claims.filter(({ seat, claim }) => seat === why.seat && claim.to === 0);
      const { vote } = ballots.find(({ seat }) => seat === why.seat);
      expect(answers).toHaveLength(1);
      const [{ claim }] = answers;
      if (typeof vote === 'number') expect(claim.seat).toBe(vote);
      heard.add(`${board.question ?? `night ${vote}`}: ${claim.kind}`);
    }
  }
  expect([...heard].sort()).toEqual([
    'lock: suspect',
    'night lock: suspect',
    'night release: pass',
    'night release: trust',
    'release: trust',
  ]);
});
