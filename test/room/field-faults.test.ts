// Faults that players have met in other hidden-role apps. docs/testing.md lists the tests for the rest of them.
import { expect, test } from 'vitest';
import { dealt, forestAt, lobby } from '../support/memory-room';

const deck = (specials) => ({
  setup: { specials: { wolf: 1, fox: 0, beaver: 0, mole: 0, ...specials }, revealRoles: false },
});
/** Everything public about a phase's length and progress. */
const paceOf = ({ time, host: { now } }) => ({
  index: now.index,
  left: now.timer.deadline - time,
  awaited: now.turn.awaited,
  ready: now.ready,
});

test('a Forest night is as long, and awaits the same seats, whichever roles are in play', async () => {
  const paces = [];
  for (const specials of [{}, { fox: 1, beaver: 1, mole: 1 }]) {
    const room = await dealt(5, deck(specials));
    const first = paceOf(room);
    await room.endPhase();
    await room.endPhase();
    paces.push([first, paceOf(room)]);
  }
  expect(paces[0]).toEqual(paces[1]);
  expect(paces[0].map(({ awaited }) => awaited.length)).toEqual([5, 5]);
});

test.each([
  ['forest', 5],
  ['cabin', 8],
])('in %s, secret moves neither show as progress nor end a night', async (game, players) => {
  const room = await dealt(players, { game });
  const before = paceOf(room);
  expect(before.awaited).toHaveLength(players);
  const movers = room.phones.flatMap((phone) => {
    const offer = phone.now.voices[0].menu.actions.find(({ on, to, delta }) => on?.length && !to && !delta);
    return offer ? { phone, move: { do: offer.do, on: offer.on[0] } } : [];
  });
  expect(movers).not.toEqual([]);
  for (const { phone, move } of movers) {
    await phone.declares(move);
    expect(phone.now.voices[0].action.last.progress).toBe('accepted');
  }
  expect(paceOf(room)).toEqual(before);
});

test('a choice of someone who has gone is refused', async () => {
  const room = await forestAt(1);
  const [gone] = room.hares;
  const [wolf] = room.wolves;
  await wolf.declares({ vote: gone.seat });
  await room.endPhase();
  await wolf.declares({ do: 'eat', on: gone.seat });
  expect(wolf.now.voices[0].action.last.progress).toBe('bad-target');
});

test('players of one name vote apart, and that name gives a newcomer no seat', async () => {
  const room = await lobby(3);
  const twins = [await room.join('Аня'), await room.join('Аня')];
  await room.host.commands((host) => host.start());
  await room.endPhase();
  for (const [vote, twin] of twins.entries()) await twin.declares({ vote });
  expect(room.host.now.ballots).toMatchObject([
    { seat: 3, vote: 0 },
    { seat: 4, vote: 1 },
  ]);

  const namesake = await room.join('Аня');
  expect(namesake.seat).toBeNull();
  expect(namesake.now.voices).toEqual([]);
  expect(twins.map(({ seat }) => seat)).toEqual([3, 4]);
});
