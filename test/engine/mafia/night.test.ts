import { describe, expect, test } from 'vitest';
import { expectEven, sample } from '../dice';
import { CROWD, table } from './table';

const town = (seats, options) => table({ ...CROWD, mob: 'mafioso', ...seats }, options);
const watched = (...visitors) => [{ type: 'watched', visitors }];
const tracked = (...visited) => [{ type: 'tracked', visited }];
const team = (name) => [{ type: 'team', team: name }];

describe('declarations', () => {
  test('on a first night of meeting nobody acts, and partners know each other', () => {
    const game = town({ don: 'don', cop: 'detective', m1: 'mason', m2: 'mason' }, { firstNight: 'meet' });
    expect(['mob', 'don', 'm1', 'cop'].map(game.partners)).toEqual([['don'], ['mob'], ['m2'], []]);
    expect(['mob', 'don', 'm1', 'm2', 'cop'].map(game.faction)).toEqual(['mafia', 'mafia', 'mason', 'mason', null]);
    expect(game.night('mob kill a', 'cop inspect mob', 'a suspect b').refused).toEqual(['mob', 'cop', 'a']);
    expect(game.night('mob kill a').gone).toEqual(['a']);
  });

  test.each([
    'mob kill don',
    'cop inspect cop',
    'bus swap a a',
    'bus swap a bus',
    'bus swap bus a',
    'bus swap a',
    'pup redirect a a',
    'pup redirect pup a',
    'cop inspect a b',
    'a kill b',
  ])('"%s" is refused', (move) => {
    const game = town({ don: 'don', cop: 'detective', bus: 'driver', pup: 'puppeteer' });
    expect(game.night(move).refused).toHaveLength(1);
  });

  test('the Doctor may name himself, and a redirect may aim at its own actor or a partner', () => {
    const game = town({ doc: 'doctor', pup: 'puppeteer' });
    expect(game.night('doc protect doc', 'pup redirect a pup', 'pup redirect mob a').refused).toEqual([]);
  });

  test('the Doctor is barred by whom he named, even if he was blocked, and only for one night', () => {
    const game = town({ doc: 'doctor', esc: 'escort' });
    game.night('doc protect a', 'esc block doc');
    expect(game.night('doc protect a').refused).toEqual(['doc']);
    expect(game.night('doc protect a').refused).toEqual([]);
  });

  test('a blocked shot is spent, and a changed one is not', () => {
    const game = town({ vig: 'vigilante', esc: 'escort' });
    expect(game.night('vig shoot a', 'esc block vig').gone).toEqual([]);
    expect(game.night('vig shoot a', 'vig suspect a').gone).toEqual([]);
    expect(game.view('vig').uses).toEqual({ shoot: 1 });
    expect(game.night('vig shoot a').gone).toEqual(['a']);
    expect(game.night('vig shoot b').refused).toEqual(['vig']);
  });

  test('a suspicion is no visit', () => {
    const { told } = town({ look: 'lookout', dog: 'tracker' }).night('a suspect b', 'look watch b', 'dog track a');
    expect([told.look, told.dog]).toEqual([watched(), tracked()]);
  });
});

describe('the Mafia’s attack', () => {
  const gang = (options) => town({ don: 'don', pup: 'puppeteer', esc: 'escort', dog: 'tracker' }, options);

  test('most kills decide, and a tie is drawn', () => {
    expect(gang().night('mob kill a', 'don kill b', 'pup kill b').gone).toEqual(['b']);
    expectEven(
      sample(200, (seed) => gang({ seed }).night('mob kill a', 'don kill b').gone),
      ['a', 'b'],
    );
  });

  test('a changed declaration goes to the back, so the partner goes', () => {
    const moves = ['mob kill a', 'don kill a', 'mob kill b', 'mob kill a', 'dog track mob'];
    expect(gang().night(...moves, 'esc block don')).toMatchObject({ gone: [], told: { dog: tracked() } });
    expect(gang().night(...moves, 'esc block mob').gone).toEqual(['a']);
  });

  test('redirected, it may land on one of their own', () => {
    expect(gang().night('mob kill a', 'pup redirect mob don').gone).toEqual(['don']);
  });
});

describe('actions that alter others', () => {
  const cast = { e1: 'escort', e2: 'escort', e3: 'escort', jail: 'jailer', bus: 'driver', cab: 'driver' };
  const night = (...moves) =>
    town({ ...cast, pup: 'puppeteer', pup2: 'puppeteer', cop: 'detective', look: 'lookout', dog: 'tracker' }).night(
      ...moves,
    );

  test('of two who block each other, the earlier is taken and visits', () => {
    expect(night('e1 block e2', 'e2 block e1', 'look watch e2').told.look).toEqual(watched('e1'));
    expect(night('e2 block e1', 'e1 block e2', 'look watch e2').told.look).toEqual(watched());
  });

  test('in a loop of three, one that was taken can no longer be blocked', () => {
    const { told } = night('e1 block e2', 'e2 block e3', 'e3 block e1', 'dog track e1', 'look watch e1');
    expect([told.dog, told.look]).toEqual([tracked('e2'), watched('e3', 'dog')]);
  });

  test('a loop is broken by the earliest of all that wait, even one outside it', () => {
    expect(night('e3 block mob', 'e1 block e2', 'e2 block e1', 'mob kill a').gone).toEqual([]);
  });

  test('a block comes before the swap that it stops', () => {
    expect(night('bus swap a b', 'e1 block bus', 'mob kill a').gone).toEqual(['a']);
  });

  test('a swap comes before the block that it moves', () => {
    expect(night('e1 block a', 'bus swap a mob', 'mob kill b').gone).toEqual([]);
  });

  test('in a loop, a swap beats a block', () => {
    const moves = ['e1 block cab', 'bus swap cab b', 'cab swap b c', 'mob kill cab'];
    expect(night(...moves).gone).toEqual(['b']);
  });

  test('the earlier of two swaps moves the later one’s targets', () => {
    const victims = ['a', 'b', 'c'].map((name) => night('bus swap a b', 'cab swap b c', `mob kill ${name}`).gone);
    expect(victims.flat()).toEqual(['b', 'c', 'a']);
  });

  test('a redirect changes only a swap’s first target, and both are visited', () => {
    const { gone, told } = night('bus swap d b', 'pup redirect bus c', 'mob kill b', 'dog track bus');
    expect([gone, told.dog]).toEqual([['c'], tracked('b', 'c')]);
  });

  test('a redirect’s second player is a target too, so a swap of them makes a loop and goes first', () => {
    const { gone, told } = night('pup redirect bus b', 'bus swap a b', 'mob kill a', 'dog track bus');
    expect([gone, told.dog]).toEqual([['b'], tracked('a', 'b')]);
  });

  test('an action that is redirected to a swapped player lands on the other', () => {
    expect(night('pup redirect mob a', 'bus swap a b', 'mob kill c').gone).toEqual(['b']);
  });

  test('a redirect visits only the one whom it redirects', () => {
    const { told } = night('pup redirect a b', 'dog track pup', 'look watch b');
    expect([told.dog, told.look]).toEqual([tracked('a'), watched()]);
  });

  test('of two redirects of one action, the later has the last word', () => {
    expect(night('pup redirect mob a', 'pup2 redirect mob b', 'mob kill c').gone).toEqual(['b']);
  });

  test('a blocked jail neither blocks nor protects', () => {
    const { gone, told } = night('jail jail cop', 'e1 block jail', 'cop inspect mob', 'mob kill cop');
    expect([gone, told.cop]).toEqual([['cop'], team('mafia')]);
  });

  test('only whoever would have had a finding is told of a block', () => {
    const { told } = night('e1 block dog', 'e2 block mob', 'e3 block cop', 'dog track a', 'mob kill a');
    expect([told.dog, told.mob, told.cop]).toEqual([[{ type: 'blocked' }], [], []]);
  });

  test('what became of each action is kept for the story', () => {
    const { secrets } = night('mob kill a', 'bus swap a b', 'cop inspect c', 'e1 block cop');
    expect(secrets).toMatchObject([
      { type: 'deed', do: 'kill', named: [0], targets: [1], movedBy: [10], stopped: null },
      { type: 'deed', do: 'swap' },
      { type: 'deed', do: 'inspect', stopped: { how: 'blocked', by: 6 } },
      { type: 'deed', do: 'block' },
      { type: 'blow', by: 5, on: 1, guard: null, result: 'killed' },
    ]);
  });
});

describe('attacks', () => {
  const dead = (...moves) =>
    town({ mad: 'maniac', doc: 'doctor', g1: 'bodyguard', g2: 'bodyguard' }).night(...moves).gone;

  test.each([
    ['protection stops every attack', ['doc protect a', 'mob kill a', 'mad stab a'], []],
    ['a guard takes only one', ['g1 guard a', 'mob kill a', 'mad stab a'], ['a', 'g1']],
    ['two guards take two', ['g1 guard a', 'g2 guard a', 'mob kill a', 'mad stab a'], ['g1', 'g2']],
    ['the earlier of two guards takes a single one', ['g2 guard a', 'g1 guard a', 'mob kill a'], ['g2']],
    ['a guard is spared if his ward is protected', ['g1 guard a', 'doc protect a', 'mob kill a'], []],
    ['a protected guard lives', ['g1 guard a', 'doc protect g1', 'mob kill a'], []],
    ['nobody takes it from a guard', ['g1 guard a', 'g2 guard g1', 'mob kill a'], ['g1']],
    ['a guard who is killed still guards', ['g1 guard a', 'mad stab g1', 'mob kill a'], ['g1']],
    ['a Doctor who is killed still protects', ['doc protect a', 'mad stab doc', 'mob kill a'], ['doc']],
    ['the dead are announced in seat order', ['mob kill c', 'mad stab a'], ['a', 'c']],
  ])('%s', (_, moves, gone) => expect(dead(...moves)).toEqual(gone));

  test('dawn shows a role only under the house rule', () => {
    const roles = [false, true].map((revealRoles) => town({}, { revealRoles }).night('mob kill a').news);
    expect(roles).toEqual([[{ type: 'killed', who: 0, role: null }], [{ type: 'killed', who: 0, role: 'citizen' }]]);
  });
});

describe('findings', () => {
  const cast = { cop: 'detective', don: 'don', fr: 'framer', mad: 'maniac', fool: 'jester', doc: 'doctor' };
  const game = () => town({ ...cast, look: 'lookout', look2: 'lookout' });

  test.each(['mad', 'fool', 'don'])('%s shows as the town', (name) => {
    expect(game().night(`cop inspect ${name}`).told.cop).toEqual(team('town'));
  });

  test('a frame holds for one night, even on the Don, and hides no role', () => {
    const play = game();
    expect(play.night('fr frame don', 'cop inspect don').told.cop).toEqual(team('mafia'));
    expect(play.night('cop inspect don').told.cop).toEqual(team('town'));
    expect(play.night('fr frame a', 'don search a').told.don).toEqual([{ type: 'role', role: 'citizen' }]);
  });

  test('a Lookout sees everyone but himself, in seat order', () => {
    const { told } = game().night('look watch doc', 'look2 watch doc', 'doc protect doc', 'mob kill doc');
    expect(told.look).toEqual(watched('mob', 'doc', 'look2'));
  });
});
