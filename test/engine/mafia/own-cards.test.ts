import { expect, test } from 'vitest';
import { able, card, CROWD, table } from './table';

const withCard = (own, others = {}) => table({ ...CROWD, own, mob: 'mafioso', ...others });

test('an ability has all of its effects at once', () => {
  const game = withCard(able({ effects: ['learn-role', 'block', 'attack'] }), { don: 'don' });
  const { gone, told } = game.night('mob kill a', 'own use mob');
  expect([gone, told.own]).toEqual([['mob'], [{ type: 'role', role: 'mafioso' }]]);
});

test('the other effects of a redirect land on the one who is redirected', () => {
  const { gone, told } = withCard(able({ effects: ['redirect', 'learn-team'] })).night('mob kill a', 'own use mob b');
  expect([gone, told.own]).toEqual([['b'], [{ type: 'team', team: 'mafia' }]]);
});

test('of two disguises the later shows', () => {
  const seats = { cop: 'detective', fr: 'framer' };
  const seen = (...moves) =>
    withCard(able({ effects: ['disguise'], as: 'town' }), seats).night('cop inspect mob', ...moves).told.cop[0].team;
  expect([seen('fr frame mob', 'own use mob'), seen('own use mob', 'fr frame mob')]).toEqual(['town', 'mafia']);
});

test.each([
  [{}, [1, 2, 3]],
  [{ nights: 'odd' }, [1, 3]],
  [{ nights: 'even' }, [2]],
  [{ fromNight: 2 }, [2, 3]],
  [{ untilNight: 2 }, [1, 2]],
  [{ uses: 1 }, [1]],
  [{ noRepeat: true }, [1, 3]],
])('an ability with %j can name one player on nights %j', (limits, nights) => {
  const game = withCard(able({ effects: ['protect'], ...limits }));
  expect([1, 2, 3].filter(() => game.night('own use a').refused.length === 0)).toEqual(nights);
});

test.each([
  ['others', ['twin', 'mob']],
  ['anyone', ['own', 'twin', 'mob']],
  ['self', ['own']],
  ['strangers', ['mob']],
  ['partners', ['twin']],
])('an ability for %s may name %j', (target, names) => {
  const own = able({ effects: ['protect'], target }, { knows: 'same-card' });
  expect(table({ own, twin: own, mob: 'mafioso' }).offers('own')).toEqual({ use: names });
});

test('whoever has no free ability tonight is offered a suspicion, and told why', () => {
  const abilities = [
    { id: 'later', effects: ['block'], fromNight: 2 },
    { id: 'friend', effects: ['protect'], target: 'partners' },
  ];
  const game = table({ own: card({ abilities, knows: 'same-card' }), a: 'citizen', mob: 'mafioso' });
  expect(game.offers('own')).toEqual({ later: 'not-tonight', friend: 'no-target', suspect: ['a', 'mob'] });
});

test('a card outlives as many attacks as it says, and protection spends none of them', () => {
  const game = withCard(card({ survives: 1 }), { doc: 'doctor' });
  expect(game.night('mob kill own', 'doc protect own')).toMatchObject({ gone: [], told: { own: [] } });
  expect(game.night('mob kill own')).toMatchObject({ news: [{ type: 'calm' }], told: { own: [{ type: 'survived' }] } });
  expect(game.night('mob kill own').gone).toEqual(['own']);
});

test('two attacks in one night kill a card that outlives one', () => {
  const { gone, told } = withCard(card({ survives: 1 }), { mad: 'maniac' }).night('mob kill own', 'mad stab own');
  expect([gone, told.own]).toEqual([['own'], []]);
});

test('a ballot with no weight exiles nobody', () => {
  expect(withCard(card({ ballotWeight: 0 })).day('own vote a').gone).toEqual([]);
});

test('a secret ballot doesn’t show whom a ballot with no weight named', () => {
  const game = table({ ...CROWD, own: card({ ballotWeight: 0 }), mob: 'mafioso' }, { secretBallot: true });
  expect(game.day('own vote a', 'a vote b').news[0].totals).toEqual([{ vote: 1, count: 1 }]);
});

test('a traitor is known to the Mafia but has no channel, and a seer knows them unseen', () => {
  const game = withCard(card({ team: 'mafia' }), { seer: card({ id: 'seer', knows: 'mafia' }) });
  expect(['mob', 'own', 'seer'].map(game.partners)).toEqual([['own'], [], ['own', 'mob']]);
  expect(['mob', 'own', 'seer'].map(game.faction)).toEqual(['mafia', null, null]);
});

test('an invented member of the Mafia shares their one attack, and another circle has its own', () => {
  const joint = { effects: ['attack'], joint: true };
  const posse = able(joint, { id: 'posse' });
  const game = withCard(able(joint, { team: 'mafia', knows: 'mafia' }), { p1: posse, p2: posse, don: 'don' });
  expect(game.night('mob kill a', 'own use b', 'don kill b', 'p1 use c', 'p2 use c').gone).toEqual(['b', 'c']);
});
