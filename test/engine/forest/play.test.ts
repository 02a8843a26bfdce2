import { describe, expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { table } from './table';

const SEATS = { w1: 'wolf', w2: 'wolf', fox: 'fox', beaver: 'beaver', mole: 'mole', h1: 'hare', h2: 'hare' };

describe('the night', () => {
  test('the wolves know each other, and the Fox knows nobody', () => {
    const game = table(SEATS);
    expect([game.view('w1').pack, game.view('fox').pack]).toEqual([[0, 1], []]);
    expect([game.faction('w2'), game.faction('fox')]).toEqual(['pack', null]);
  });

  test('whoever has nothing to do names a suspect, to no effect', () => {
    const night = table(SEATS).firstNight('w1 suspect h1', 'h1 suspect w1');
    expect(night).toMatchObject({ refused: [], gone: [], news: [{ type: 'calm' }], told: { w1: [], h1: [] } });
  });

  test('a tie among the wolves is drawn', () => {
    expectEven(
      sample(200, (seed) => table(SEATS, { seed }).night('w1 eat h1', 'w2 eat h2').gone),
      ['h1', 'h2'],
    );
  });

  test('if no wolf names anyone, nobody is eaten', () => {
    expect(table(SEATS).night().gone).toEqual([]);
  });

  test('nobody may name themselves', () => {
    const { refused } = table(SEATS).night('fox rob fox', 'beaver restore beaver', 'mole dig mole');
    expect(refused).toEqual(['fox', 'beaver', 'mole']);
  });

  test('an animal eaten that night is still robbed, restored and dug up', () => {
    const game = table(SEATS);
    game.night('fox rob h1');
    const { told, news } = game.night('w1 eat h1', 'fox rob h1', 'beaver restore h1', 'mole dig h1');
    expect(told).toMatchObject({
      h1: [{ type: 'robbed' }, { type: 'restored' }],
      mole: [{ type: 'team', team: 'herbivores' }],
    });
    expect(news).toEqual([{ type: 'eaten', who: 5, role: null }]);
  });

  test('an animal eaten on the night of its second theft is announced only as eaten', () => {
    const game = table(SEATS);
    game.night('fox rob h1');
    expect(game.night('w1 eat h1', 'fox rob h1').news).toEqual([{ type: 'eaten', who: 5, role: null }]);
  });

  test('an eaten Beaver restores nothing', () => {
    const game = table(SEATS);
    game.night('fox rob h1');
    expect(game.night('w1 eat beaver', 'fox rob h1', 'beaver restore h1').gone).toEqual(['beaver', 'h1']);
  });

  test('with nothing to undo, nobody is told of the Beaver', () => {
    expect(table(SEATS).night('beaver restore h1').told).toMatchObject({ h1: [], beaver: [] });
  });

  test('an animal leaves only at dawn, so it still acts that night', () => {
    const game = table(SEATS);
    game.night('fox rob mole');
    expect(game.night('fox rob mole', 'mole dig w1')).toMatchObject({
      gone: ['mole'],
      told: { mole: [{ type: 'robbed' }, { type: 'team', team: 'predators' }] },
    });
  });

  test.each([
    [false, null, null],
    [true, 'mole', 'hare'],
  ])('with revealRoles %s, dawn shows the roles %s and %s', (revealRoles, eaten, left) => {
    const game = table(SEATS, { revealRoles });
    game.night('fox rob h1');
    expect(game.night('fox rob h1', 'w1 eat mole').news).toEqual([
      { type: 'eaten', who: 4, role: eaten },
      { type: 'left', who: 5, role: left },
    ]);
    expect(game.roles()).toEqual([null, null, null, null, eaten, left, null]);
  });
});

describe('the day', () => {
  test('there is open talk by day only', () => {
    const game = table(SEATS);
    expect(game.turn().speakers).toEqual([]);
    game.firstNight();
    expect(game.turn().speakers).toHaveLength(7);
  });

  test('a vote for oneself counts, and one taken back does not', () => {
    expect(table(SEATS).day('h1 vote h1', 'h2 vote w1', 'h2 vote').gone).toEqual(['h1']);
  });

  test('a tie exiles nobody', () => {
    expect(table(SEATS).day('h1 vote w1', 'w1 vote h1').news.at(-1)).toEqual({ type: 'no-exile', tied: [0, 5] });
  });

  test('a departed wolf leaves the pack’s channel, and has no move', () => {
    const game = table(SEATS);
    game.day('h1 vote w1');
    expect([game.faction('w1'), game.menu('w1')]).toEqual([null, { ballot: [], actions: [] }]);
  });
});

describe('the ending', () => {
  test('the herbivores win when the last predator is gone, and every role is shown', () => {
    const game = table({ w1: 'wolf', mole: 'mole', h1: 'hare' });
    game.day('h1 vote w1');
    expect([game.turn().winner, game.roles()]).toEqual(['herbivores', ['wolf', 'mole', 'hare']]);
  });

  test('the wolves and the Fox win together', () => {
    const game = table({ w1: 'wolf', fox: 'fox', h1: 'hare' });
    game.night('w1 eat h1');
    expect(game.turn()).toMatchObject({ winner: 'predators', awaited: [], notes: false });
  });

  test('the Fox can win by thefts alone', () => {
    const game = table({ fox: 'fox', h1: 'hare' });
    game.night('fox rob h1');
    game.night('fox rob h1');
    expect(game.turn().winner).toBe('predators');
  });

  test('the Fox and the Beaver alone draw, but a wolf and the Beaver play on', () => {
    const winnerAfter = (exile) => {
      const game = table({ w1: 'wolf', fox: 'fox', beaver: 'beaver' });
      game.day(`beaver vote ${exile}`);
      return game.turn().winner;
    };
    expect([winnerAfter('w1'), winnerAfter('fox')]).toEqual(['draw', null]);
  });

  test('six quiet phases draw, counted from the last departure', () => {
    const game = table(SEATS);
    game.night();
    game.day('h1 vote h2');
    for (let night = 0; night < 3; night++) game.night();
    expect(game.turn().winner).toBeNull();
    game.day();
    expect(game.turn().winner).toBe('draw');
  });
});
