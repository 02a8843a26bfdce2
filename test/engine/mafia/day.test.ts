import { describe, expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { card, CROWD, table } from './table';

const town = (options) => table({ ...CROWD, mayor: 'mayor', mob: 'mafioso', don: 'don' }, options);

describe('the vote', () => {
  const TIE = ['mayor vote a', 'b vote c', 'd vote c'];

  test('the Mayor’s ballot ties with two, and an open vote doesn’t show its weight', () => {
    const { gone, news } = town().day(...TIE);
    expect([gone, news.map(({ type }) => type)]).toEqual([[], ['ballots', 'no-exile']]);
    expect(news[0].ballots[0]).toEqual({ by: 5, vote: 0 });
  });

  test('a secret ballot shows totals by weight', () => {
    const totals = [0, 2].map((vote) => ({ vote, count: 2 }));
    expect(town({ secretBallot: true }).day(...TIE).news[0]).toEqual({ type: 'totals', totals });
  });

  test('a lot is even among those tied, and nobody is drawn on a day with no ballots', () => {
    expectEven(
      sample(200, (seed) => town({ tie: 'lot', seed }).day(...TIE).gone),
      ['a', 'c'],
    );
    expect(town({ tie: 'lot' }).day(...TIE).news[1]).toEqual({ type: 'lot', tied: [0, 2] });
    expect(town({ tie: 'lot' }).day().gone).toEqual([]);
  });

  test('weights count in a run-off, where a second tie exiles nobody', () => {
    const [won, tied] = [town({ tie: 'runoff' }), town({ tie: 'runoff' })];
    for (const game of [won, tied]) game.day(...TIE);
    expect(won.next('mayor vote a', 'b vote c', 'd vote e')).toMatchObject({ gone: ['a'], refused: ['d'] });
    expect([tied.next(...TIE).gone, tied.turn().phase]).toEqual([[], { kind: 'night', number: 2 }]);
  });

  test('whoever is drawn by lot has last words', () => {
    const game = town({ tie: 'lot', lastWords: true });
    expect(game.day(...TIE).news.map(({ type }) => type)).toEqual(['ballots', 'lot', 'last-words']);
    const { speakers } = game.turn();
    expect(game.next().news).toEqual([{ type: 'exiled', who: speakers[0], role: 'citizen' }]);
  });
});

describe('the ending', () => {
  const survivor = card({ id: 'hermit', team: 'alone', goal: 'survive' });
  const rival = card({ id: 'ripper', team: 'alone', goal: 'be-last' });
  function endingAfter(seats, ...moves) {
    const game = table(seats);
    game.night(...moves);
    return game.ending();
  }

  test('only the Jester who was exiled wins, though the Mafia are then half', () => {
    const game = table({ mob: 'mafioso', fool: 'jester', other: 'jester' });
    game.day('mob vote fool');
    expect(game.ending()).toEqual(['jester', 'fool']);
  });

  test('a Jester who is killed wins nothing', () => {
    const seats = { mob: 'mafioso', fool: 'jester', a: 'citizen' };
    expect(endingAfter(seats, 'mob kill fool')).toEqual(['mafia', 'mob']);
  });

  test('it is a draw when nobody is alive', () => {
    const seats = { mob: 'mafioso', mad: 'maniac', vig: 'vigilante' };
    expect(endingAfter(seats, 'mob kill mad', 'mad stab vig', 'vig shoot mob')).toEqual(['draw']);
  });

  test('the Maniac wins beside one of the Mafia, and holds off their win while he lives', () => {
    expect(endingAfter({ mob: 'mafioso', mad: 'maniac', a: 'citizen' }, 'mob kill a')).toEqual(['maniac', 'mad']);
    expect(endingAfter({ mob: 'mafioso', don: 'don', mad: 'maniac' })).toEqual([null]);
  });

  test('the town must be rid of the Maniac too, and wins with its dead', () => {
    const game = table({ a: 'citizen', b: 'citizen', vig: 'vigilante', mob: 'mafioso', mad: 'maniac' });
    game.night('vig shoot mob', 'mad stab a');
    expect(game.ending()).toEqual([null]);
    game.day('b vote mad');
    expect(game.ending()).toEqual(['town', 'a', 'b', 'vig']);
  });

  test('the Mafia count heads, not the weight of ballots', () => {
    expect(endingAfter({ mob: 'mafioso', mayor: 'mayor' })).toEqual(['mafia', 'mob']);
  });

  test('the last two win together if they hold one card, and draw if they are rivals', () => {
    const three = { m1: 'maniac', m2: 'maniac', m3: 'maniac' };
    expect(endingAfter(three, 'm1 stab m3')).toEqual(['maniac', 'm1', 'm2']);
    expect(endingAfter({ m1: 'maniac', rival })).toEqual(['draw']);
  });

  test('a survivor who lives wins beside the winner', () => {
    const seats = { mob: 'mafioso', s1: survivor, s2: survivor };
    expect(endingAfter(seats, 'mob kill s2')).toEqual(['mafia', 'mob', 's1']);
  });

  test('six quiet phases after night 1 are a draw', () => {
    const game = town();
    for (let phase = 0; phase < 6; phase++) game.next();
    expect(game.ending()).toEqual([null]);
    game.next();
    expect(game.ending()).toEqual(['draw']);
  });
});

test('honours go to whoever found the Mafia and whoever saved a life, and a check counts as being told', () => {
  const game = table({ ...CROWD, cop: 'detective', doc: 'doctor', mob: 'mafioso', don: 'don' });
  game.night('cop inspect mob', 'doc protect a', 'mob kill a', 'don search doc', 'b suspect mob');
  game.night('doc protect doc', 'mob kill doc', 'b suspect don');
  expect(game.honours()).toEqual({ sleuth: ['cop'], lifesaver: ['doc'], hunch: ['b'] });
  expect([game.toldOf('cop'), game.toldOf('don')]).toEqual([['mob'], ['mob', 'doc']]);
});
