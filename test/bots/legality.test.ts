import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { randomBot } from '../../src/bots/random';
import { Foul } from '../../src/bots/sim/table';
import { MAX_CLAIMS, MAX_OPINIONS } from '../../src/bots/talk';
import { ClaimSchema, draw, MoveSchema } from '../../src/engine/core';
import { ENGINES, newestRules } from '../../src/engine/games';
import { repeats } from '../support/sample';
import { anyTable, GAME_IDS, play } from './tables';

/** Someone who plays at random and says anything that the wire allows, of seats that don't exist too. */
function heckle(id, sight, dice) {
  const { turn, claims, voices } = sight.phases.at(-1);
  const { roles, sides, plans } = newestRules(id).claims;
  const seat = dice.roll(5) > 0 ? draw(dice, turn.awaited) : dice.roll(64);
  const claim = draw(dice, [
    { kind: 'role', role: draw(dice, [...roles, 'wolf', 'constructor']) },
    { kind: draw(dice, ['suspect', 'trust']), seat },
    { kind: 'checked', seat, side: draw(dice, [...sides, '__proto__']) },
    { kind: 'plan', do: draw(dice, [...plans, 'sabotage']) },
  ]);
  const speaks = turn.speakers.includes(sight.seat) && claims.filter((line) => line.seat === sight.seat).length < 2;
  const hasVoice = voices[0].seat === sight.seat;
  return [...randomBot.think(sight, dice), ...(speaks && hasVoice ? [{ seat: sight.seat, claim }] : [])];
}

// The table throws at any move that the engine would refuse, at any word out of turn, and at bots that don't settle.
describe.each(GAME_IDS)('%s', (id) => {
  const bot = botFor(id);
  const games = { forest: 320, cabin: 45, mafia: repeats(300, 80) }[id];
  const seeds = Array.from({ length: games }, (_, seed) => seed);

  test('at every size and in any season, bots play legally, say little and only in known words', () => {
    const kinds = new Set();
    const faults = [];
    for (const seed of seeds) {
      const table = anyTable(id, seed);
      const ownCards = table.setup.deck?.cards?.map((card) => card.id) ?? [];
      const words = [...Object.values(newestRules(id).claims).flat(), ...ownCards];
      play(table, seed, (sight, dice) => {
        const intents = bot.think(sight, dice);
        const said = [...sight.phases.at(-1).claims, ...intents].filter((one) => one.claim && one.seat === sight.seat);
        if (said.length > MAX_CLAIMS + MAX_OPINIONS) faults.push(said);
        for (const { claim, move } of intents) {
          if (!(claim ? v.is(ClaimSchema, claim) : v.is(MoveSchema, move))) faults.push(claim ?? move);
          if (!claim) continue;
          kinds.add(claim.kind);
          const word = claim.role ?? claim.side ?? claim.do;
          if ((word && !words.includes(word)) || claim.seat >= table.players) faults.push(claim);
        }
        return intents;
      });
    }
    expect(faults).toEqual([]);
    expect([...kinds].sort()).toEqual([
      'checked',
      'pass',
      ...(id === 'cabin' ? ['plan'] : []),
      'role',
      'suspect',
      'trust',
    ]);
  });

  test('they stay legal and settle among people who lie and play at random, and name only seats that exist', () => {
    for (const seed of seeds) {
      const table = anyTable(id, seed);
      const named = [];
      play(table, seed, (sight, dice) => {
        if (sight.seat % 3 === 0) return heckle(id, sight, dice);
        const intents = bot.think(sight, dice);
        named.push(...intents.map(({ claim }) => claim?.seat ?? 0));
        return intents;
      });
      expect(Math.max(...named)).toBeLessThan(table.players);
    }
  });

  test('they can take over at any moment, with little or none of the past in sight', () => {
    for (const seed of seeds) {
      const table = anyTable(id, seed);
      const turn = play(table, seed, (sight, dice) => {
        const { seat, phases } = sight;
        if (phases.length <= seat % 5) return heckle(id, sight, dice);
        const kept = phases.filter((_, i) => i === phases.length - 1 || (seat % 2 ? i % 4 !== 2 : i >= seat));
        return bot.think({ ...sight, phases: kept }, dice);
      });
      expect(ENGINES[id].contest.outcomes(table.setup, table.players)).toContain(turn.winner);
    }
  });

  test('asked again and again with nothing new from others, a bot is soon content', () => {
    let most = 0;
    for (const seed of seeds.slice(0, games / 5)) {
      play(anyTable(id, seed), seed, (sight, dice) => {
        const open = sight.phases.at(-1);
        const now = { ...open, claims: [...open.claims], voices: open.voices.map((voice) => ({ ...voice })) };
        const own = { ...sight, phases: [...sight.phases.slice(0, -1), now] };
        let answers = 0;
        for (let intents; answers < 9 && (intents = bot.think(own, dice)).length > 0; answers++) {
          for (const { seat, claim, move } of intents) {
            const voice = now.voices.find((one) => one.seat === seat);
            if (claim) now.claims.push({ seat, claim });
            else if ('do' in move) voice.action = move;
            else {
              voice.ballot = move.vote;
              now.ballots = [...now.ballots.filter((one) => one.seat !== seat), { seat, vote: move.vote }];
            }
          }
        }
        most = Math.max(most, answers);
        return bot.think(sight, dice);
      });
    }
    expect(most).toBeLessThanOrEqual(3);
  });
});

test.each([
  [
    'a target that is not on the menu',
    ({ seat }) => [{ seat, move: { do: 'suspect', on: seat } }],
    /bad-target|no-such/,
  ],
  ['a ballot at night', ({ seat }) => [{ seat, move: { vote: 0 } }], /no-vote/],
  ['a move for another seat', ({ seat }) => [{ seat: seat ^ 1, move: { do: null } }], /not its seat/],
  ['talk at night', ({ seat }) => [{ seat, claim: { kind: 'role', role: 'hare' } }], /may not speak/],
  [
    'voting without end',
    ({ seat, phases }) => (phases.length === 2 ? [{ seat, move: { vote: seat } }] : []),
    /don't settle/,
  ],
])('the table does catch %s', (_, think, message) => {
  const game = () => play(anyTable('forest', 4), 1, think);
  expect(game).toThrow(Foul);
  expect(game).toThrow(message);
});

test('a game that no bot plays is named', () => {
  expect(() => botFor('constructor')).toThrow('No bot plays "constructor"');
});
