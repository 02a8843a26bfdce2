/** How Mafia's bots play cards that they have never seen. Seats are numbered in the order of each test's cards. */
import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { playGame } from '../../src/bots/sim/table';
import { mafia } from '../../src/engine/mafia';
import { SHIPPED_CARDS } from '../../src/engine/mafia/cards';
import { cardIn, cardsFor } from '../../src/engine/mafia/deck';
import { openingState } from '../../src/engine/mafia/state';
import { able, card } from '../engine/mafia/table';
import { saidBy, scene, SEEDS, silent } from './scene';

const MOB = { team: 'mafia', knows: 'mafia' };
const KILL = { id: 'hit', effects: ['attack'], target: 'strangers', joint: true };
const mobster = (ability) => card({ ...MOB, abilities: [KILL, { id: 'use', ...ability }] });
const citizens = (count) => Array(count).fill('citizen');

/** The first phases of twenty games: night 1, day 1, night 2 and so on. Seats in `bots` are bots, and the rest silent. */
function games(seats, { bots, people = {}, phases, ...houseRules }) {
  const ids = seats.map((seat) => seat.id ?? seat);
  const roles = Object.fromEntries(ids.map((id) => [id, ids.filter((other) => other === id).length]));
  const setup = { deck: { roles, cards: [...new Set(seats.filter((seat) => seat.id))] }, ...houseRules };
  const cards = ids.map((id) => cardIn(setup, id));
  const idle = ids.flatMap((_, seat) => (bots.includes(seat) ? [] : [[seat, silent]]));
  const everyone = { ...Object.fromEntries(idle), ...people };
  return SEEDS.map((seed) => scene(mafia, { ...openingState(cards, houseRules), setup }, everyone, phases, seed));
}

/** A person who does these things in the phases with these indexes. */
const does = (script) => (phase) => script[phase] ?? [];
const claim = (role) => ({ kind: 'role', role });
const found = (seat, side = 'mafia') => ({ kind: 'checked', seat, side });
const actionsOf = (logs, phase, seat) => logs.map((log) => log[phase].actions.get(seat));
const distinct = (values) => [...new Set(values)].sort();
const share = (values, test) => values.filter(test).length / values.length;

/** Seat 0's second night, after seat 1 has claimed to be the Detective and has said these things. Seat 2 is a Mafioso. */
function secondNight(own, said) {
  const hounds = { 4: does({ 1: [{ vote: 7 }] }), 5: does({ 1: [{ vote: 7 }] }), 6: does({ 1: [{ vote: 7 }] }) };
  const people = { 1: does({ 1: [claim('detective'), ...said] }), ...hounds };
  const abilities = own.abilities.map((ability) => ({ ...ability, fromNight: 2 }));
  const seats = [{ ...own, abilities }, 'detective', 'mafioso', ...citizens(5)];
  return actionsOf(games(seats, { bots: [0], people, phases: 3, firstNight: 'full' }), 2, 0);
}

test('renaming every card and ability changes no game', () => {
  const roles = Object.fromEntries(SHIPPED_CARDS.map(({ id }) => [id, id === 'mason' ? 2 : 1]));
  const copies = SHIPPED_CARDS.slice(1).map((shipped, i) => ({
    ...shipped,
    id: `card-${i}`,
    name: 'Copy',
    abilities: shipped.abilities?.map((ability) => ({ ...ability, id: [...ability.id].reverse().join('') })),
  }));
  const own = {
    cards: copies,
    roles: Object.fromEntries(copies.map(({ id }, i) => [id, roles[SHIPPED_CARDS[i + 1].id]])),
  };
  expect(cardsFor({ deck: own }, 20)).toHaveLength(20);

  function movesWith(deck, seed) {
    const moves = [];
    const onClose = ({ queue }) => moves.push(queue.map(({ seat, move }) => [seat, move.vote, move.on, move.to]));
    const match = { game: mafia, setup: { deck }, players: 20, botAt: () => botFor('mafia'), onClose };
    playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
    return moves;
  }
  for (const seed of SEEDS.slice(0, 3)) expect(movesWith(own, seed)).toEqual(movesWith({ roles }, seed));
});

describe('a card of the town', () => {
  test.each(['learn-team', 'learn-role'])('with %s checks nobody twice, and reports the Mafia at once', (effect) => {
    const seats = [able({ effects: [effect] }), 'mafioso', ...citizens(6)];
    const logs = games(seats, { bots: [0], phases: 6, firstNight: 'full' });
    let reports = 0;
    for (const log of logs) {
      const named = log.flatMap(({ actions }) => actions.get(0)?.on ?? []);
      expect(distinct(named)).toHaveLength(named.length);
      const day = log[2 * named.indexOf(1) + 1];
      if (!day) continue;
      reports++;
      expect(log.flatMap((phase) => saidBy(phase, 0))).toContainEqual(claim('own'));
      expect(saidBy(day, 0)).toContainEqual(found(1));
      expect(day.ballots.get(0)).toBe(1);
    }
    expect(reports).toBeGreaterThan(3);
  });

  test.each(['protect', 'guard', 'learn-visitors', 'swap', 'protect and learn-visitors', 'protect and block'])(
    'with %s looks after whoever says that they check others',
    (effects) =>
      expect(distinct(secondNight(able({ effects: effects.split(' and ') }), []).map(({ on }) => on))).toEqual([1]),
  );

  test.each(['block', 'redirect', 'learn-visit', 'attack', 'attack and learn-role', 'protect and block'])(
    'with %s goes after whoever a check has named',
    (effects) => {
      const actions = secondNight(able({ effects: effects.split(' and ') }), [found(2)]);
      expect(distinct(actions.map((action) => `${action.do} ${action.on}`))).toEqual(['use 2']);
    },
  );

  test('swaps the likely victim with the likely killer', () => {
    expect(distinct(secondNight(able({ effects: ['swap'] }), [found(2)]).map(({ on, to }) => `${on} ${to}`))).toEqual([
      '1 2',
    ]);
  });

  test('attacks nobody without grounds, whatever else the ability would give', () => {
    expect(distinct(secondNight(able({ effects: ['attack'], uses: 2 }), []).map((action) => action.do))).toEqual([
      'suspect',
    ]);
    expect(distinct(secondNight(able({ effects: ['attack', 'learn-team'] }), []))).toEqual([undefined]);
  });

  test('never takes its own attack as a guard', () => {
    expect(distinct(secondNight(able({ effects: ['attack', 'guard'] }), [found(2)]))).toEqual([undefined]);
  });

  test('tells whom it saw visit the dead', () => {
    const seats = [able({ effects: ['learn-visit'] }), 'mafioso', ...citizens(4)];
    const people = { 1: does({ 0: [{ do: 'kill', on: 2 }] }) };
    const logs = games(seats, { bots: [0], people, phases: 2, firstNight: 'full' });
    const days = logs.filter(([night]) => night.actions.get(0).on === 1).map(([, day]) => saidBy(day, 0));
    expect(days.length).toBeGreaterThan(1);
    for (const said of days) {
      expect(said.slice(0, 2)).toEqual([
        claim('own'),
        { kind: 'suspect', seat: 1, because: { kind: 'seen-visiting', seat: 2, day: 1 } },
      ]);
    }
  });

  test('that shows as Mafia says so on the first day', () => {
    const logs = games([card({ showsAs: 'mafia' }), 'detective', 'mafioso', ...citizens(3)], { bots: [0], phases: 2 });
    for (const [, day] of logs) expect(saidBy(day, 0)[0]).toEqual(claim('own'));
  });

  test('that knows the Mafia names them, and is believed', () => {
    const seats = [card({ knows: 'mafia' }), 'mafioso', ...citizens(5)];
    const logs = games(seats, { bots: [0, 2, 3, 4, 5, 6], phases: 2 });
    expect(share(logs, ([, day]) => day.board.players[1].gone === 'exiled')).toBeGreaterThan(0.9);
  });
});

describe('the town', () => {
  const BOTS = [3, 4, 5, 6, 7, 8];
  const exiles = (logs, phase, seat) => share(logs, (log) => log[phase]?.board.players[seat].gone === 'exiled');

  test('forgives a wrong check only in a deck where a check can be misled', () => {
    const people = { 0: does({ 1: [claim('detective'), found(2)] }) };
    const lynched = (threat) => {
      const seats = ['detective', threat, ...citizens(7)];
      const logs = games(seats, { bots: BOTS, people, phases: 4, firstNight: 'full' });
      return exiles(
        logs.filter(([, day]) => day.board.players[2].gone),
        3,
        0,
      );
    };
    expect(lynched('mafioso')).toBe(1);
    expect(lynched(mobster({ effects: ['disguise'] }))).toBeLessThan(0.4);
  });

  test('holds nothing against a witness whose suspect turns out to show as Mafia', () => {
    const people = { 0: does({ 1: [claim('detective'), found(2)] }) };
    const seats = ['detective', 'mafioso', card({ showsAs: 'mafia' }), ...citizens(6)];
    const logs = games(seats, { bots: BOTS, people, phases: 4, firstNight: 'full' });
    expect(exiles(logs, 1, 2)).toBeGreaterThan(0.5);
    expect(exiles(logs, 3, 0)).toBe(0);
  });

  test('exiles whoever confesses, unless someone in the deck wants to be exiled', () => {
    const people = { 0: does({ 1: [claim('mafioso')] }) };
    const firstDays = (other) => games(['mafioso', other, ...citizens(7)], { bots: BOTS, people, phases: 2 });
    expect(exiles(firstDays('citizen'), 1, 0)).toBeGreaterThan(0.9);
    expect(exiles(firstDays(card({ team: 'alone', goal: 'be-exiled' })), 1, 0)).toBe(0);
  });

  test('sees through a check reported before anyone could have made one', () => {
    const people = { 0: does({ 1: [claim('detective'), found(2)] }) };
    const logs = games(['mafioso', 'detective', ...citizens(7)], { bots: BOTS, people, phases: 2 });
    expect(exiles(logs, 1, 0)).toBeGreaterThan(0.9);
  });

  test('gives a silent newcomer one vote at most on the first day', () => {
    const seats = ['citizen', 'detective', 'doctor', 'mafioso', 'don', ...citizens(4)];
    for (const [, day] of games(seats, { bots: [1, 2, ...BOTS], phases: 2 })) {
      expect([...day.ballots.values()].filter((vote) => vote === 0).length).toBeLessThanOrEqual(1);
    }
  });
});

describe('the Mafia', () => {
  const firstNights = (mob, options) =>
    games([...mob, 'detective', ...citizens(7)], { phases: 1, firstNight: 'full', ...options }).map(
      ([{ actions }]) => actions,
    );

  test('agree on one victim', () => {
    for (const actions of firstNights(['mafioso', 'mafioso', 'mafioso'], { bots: [0, 1, 2] })) {
      expect(distinct([0, 1, 2].map((seat) => actions.get(seat).on))).toHaveLength(1);
    }
  });

  test('follow a person’s pick, even one made after their own', () => {
    const late = (_, { picks }) => (picks.length < 2 ? [] : [{ do: 'kill', on: picks[0].action.on === 5 ? 6 : 5 }]);
    for (const actions of firstNights(['mafioso', 'mafioso', 'mafioso'], { bots: [1, 2], people: { 0: late } })) {
      expect([actions.get(1), actions.get(2)]).toEqual([actions.get(0), actions.get(0)]);
    }
  });

  test.each(['block', 'redirect', 'swap', 'disguise', 'learn-role'])(
    'send one to kill while the other uses %s, and spare it for the living',
    (effect) => {
      const own = mobster({ effects: [effect] });
      for (const actions of firstNights([own, own], { bots: [0, 1] })) {
        const [hit, use] = [actions.get(0), actions.get(1)].sort((a, b) => a.do.localeCompare(b.do));
        expect([hit.do, use.do]).toEqual(['hit', 'use']);
        expect([use.on, use.to]).not.toContain(hit.on);
        if (effect !== 'swap') expect(use.on).toBeGreaterThan(1);
      }
    },
  );

  test('kill, if a person who is their only partner does something else', () => {
    const own = mobster({ effects: ['learn-role'] });
    const nights = firstNights([own, own], { bots: [1], people: { 0: does({ 0: [{ do: 'use', on: 4 }] }) } });
    expect(distinct(nights.map((actions) => actions.get(1).do))).toEqual(['hit']);
  });

  test('disguise one of their own as the town', () => {
    const nights = firstNights(['mafioso', mobster({ effects: ['disguise'], as: 'town' })], { bots: [0, 1] });
    expect(distinct(nights.map((actions) => `${actions.get(1).do} ${actions.get(1).on}`))).toEqual(['use 0']);
  });

  test('kill a Detective whom one of them has found', () => {
    const seats = [mobster({ effects: ['learn-role'] }), 'mafioso', 'detective', ...citizens(5)];
    const hound = (phase, { turn }) => (phase === 1 ? [{ vote: turn.awaited.at(-1) }] : []);
    const hounds = Object.fromEntries([3, 4, 5, 6].map((seat) => [seat, hound]));
    const logs = games(seats, { bots: [0, 1], people: hounds, phases: 3, firstNight: 'full' });
    const informed = logs.filter(([night]) => night.actions.get(0).on === 2 && night.actions.get(0).do === 'use');
    expect(informed.length).toBeGreaterThan(0);
    expect(distinct(informed.map((log) => log[2].board.players[2].gone))).toEqual(['killed']);
  });

  test('answer an accusation with a lie, and never with their own card', () => {
    const people = { 1: does({ 1: [claim('detective'), found(0)] }) };
    const logs = games(['mafioso', 'detective', ...citizens(6)], {
      bots: [0, 2, 3, 4, 5, 6, 7],
      people,
      phases: 2,
      firstNight: 'full',
    });
    const roles = logs.flatMap(([, day]) => saidBy(day, 0).flatMap(({ role }) => role ?? []));
    expect(distinct(roles)).toEqual(['citizen', 'detective']);
  });
});

describe('a card that plays alone', () => {
  const alone = (goal, ability) => card({ team: 'alone', goal, abilities: ability && [{ id: 'use', ...ability }] });

  test('to survive, shields itself before the Detective', () => {
    const actions = secondNight(alone('survive', { effects: ['protect'], target: 'anyone' }), []);
    expect(share(actions, ({ on }) => on === 0)).toBe(1);
  });

  test('to be the last, kills the Mafia while they are strong, and the town while they are weak', () => {
    const victims = (crowd) => {
      const people = {
        1: does({ 1: [claim('detective'), found(2)] }),
        4: does({ 1: [{ vote: 4 }] }),
        5: does({ 1: [{ vote: 4 }] }),
      };
      const seats = [
        alone('be-last', { effects: ['attack'], fromNight: 2 }),
        'detective',
        'mafioso',
        'mafioso',
        ...citizens(crowd),
      ];
      return distinct(
        actionsOf(games(seats, { bots: [0], people, phases: 3, firstNight: 'full' }), 2, 0).map(({ on }) => on),
      );
    };
    expect([victims(4), victims(10)]).toEqual([[2], [1]]);
  });

  test('to be exiled, always accuses someone, and doesn’t defend itself', () => {
    const seats = [alone('be-exiled'), 'detective', 'mafioso', ...citizens(4)];
    const people = Object.fromEntries([4, 5, 6].map((seat) => [seat, does({ 1: [{ vote: 0 }] })]));
    for (const [, day] of games(seats, { bots: [0], people, phases: 2 })) {
      expect(distinct(saidBy(day, 0).map(({ kind }) => kind))).toEqual(['suspect']);
      expect(day.board.winners).toEqual([0]);
    }
  });
});
