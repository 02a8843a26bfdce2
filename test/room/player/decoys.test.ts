// How decoys affect play. test/security/timing-* measure what they hide.
import { afterEach, describe, expect, vi } from 'vitest';
import { cabin } from '../../../src/engine/cabin';
import { openingState } from '../../../src/engine/cabin/deal';
import { CloneTiming } from '../../../src/room/player/clone-timing';
import { seededTest as test } from '../../security/seeded';
import { lobby } from '../../support/memory-room';

afterEach(() => vi.restoreAllMocks());

/** A Cabin of eight in its first night, the people first. `clones` gives each clone's cloner by seat. */
async function night(people, clones = {}) {
  vi.spyOn(cabin, 'deal').mockImplementation((setup, players) => {
    const hands = Array.from({ length: players }, (_, seat) => ({
      role: 'blonde',
      side: seat === 1 || seat === 7 ? 'baddies' : 'graduates',
    }));
    const state = openingState(setup, hands);
    for (const [seat, cloner] of Object.entries(clones))
      Object.assign(state.characters[seat], { life: 'clone', cloner });
    return state;
  });
  const room = await lobby(people, { game: 'cabin' });
  await room.host.commands((host) => host.lodge([...'ABCDEFGH'].slice(people), true));
  await room.host.commands((host) => host.start());
  return room;
}

const tapsReady = (phone) => phone.does((player) => player.getReady(phone.now.index, phone.seat));

describe('a tap on Ready in the Cabin', () => {
  test('shows at once on the phone, and within six seconds at the table, once', async () => {
    const room = await night(8);
    const [host, guest] = room.phones;
    await tapsReady(guest);
    await tapsReady(guest);
    expect([guest.now.voices[0].ready.chosen, host.now.ready]).toEqual([true, []]);
    await room.wait(6, 1);
    expect(host.ledger.record.rounds[0].phases[0].receipts.filter(({ ready }) => ready)).toMatchObject([{ seat: 1 }]);
  });

  test('can be taken back before it leaves', async () => {
    const room = await night(8);
    const [host, guest] = room.phones;
    await tapsReady(guest);
    await guest.does((player) => player.setReady(0, guest.seat, false));
    await room.wait(9);
    expect([guest.now.voices[0].ready.chosen, host.now.ready]).toEqual([false, []]);
  });

  test('leaves at once when the page is hidden, or with no other person to hide from', async () => {
    const room = await night(8);
    await tapsReady(room.phones[1]);
    await room.phones[1].does((player) => player.sendWhatWaits());
    expect(room.host.now.ready).toEqual([1]);
    const solo = await night(1);
    await tapsReady(solo.host);
    expect(solo.host.now.index).toBe(1);
  });
});

test('a room on one device keeps no decoys', async () => {
  const room = await lobby(1);
  room.isUntimed = true;
  await room.host.restart();
  await room.host.commands((host) => host.lodge([...'ABCD'], true));
  await room.host.commands((host) => host.start());
  await room.wait(120, 10);
  const { ledger } = room.host;
  const own = ledger.record.rounds[0].phases[0].receipts.filter(({ seat }) => seat === 0);
  expect([own, ledger.find('note', 0, 0), room.host.now.ready.length]).toEqual([[], [], 4]);
});

describe('with no screen open,', () => {
  test('a person’s clone of a bot votes and is ready as soon as the bots, and keeps a ballot that its cloner changes', async () => {
    const room = await night(3, { 5: 1 });
    const ballotOf = () => room.host.now.ballots.find(({ seat }) => seat === 5)?.vote;
    await room.wait(15, 1);
    expect(room.host.now.ready.toSorted()).toEqual([3, 4, 5, 6, 7]);
    const vote = ballotOf() === 'lock' ? 'release' : 'lock';
    await room.phones[1].declares({ vote }, 5);
    await room.phones[1].restart();
    await room.wait(30);
    expect(ballotOf()).toBe(vote);
  });

  test('a clone of a person holds up no phase, whether a person or a bot speaks for it', async () => {
    for (const cloner of [1, 7]) {
      const room = await night(4, { 2: cloner });
      for (const seat of [0, 1, 3]) await room.phones[seat].isReady();
      await room.wait(20, 1);
      expect(room.host.now.index).toBe(1);
    }
  });

  test('two clones don’t wait for each other, though they last saw people who never got ready', async () => {
    const room = await night(8, { 2: 1, 3: 7 });
    const people = [0, 1, 4, 5, 6, 7].map((seat) => room.phones[seat]);
    vi.spyOn(CloneTiming.prototype, 'durationOf').mockReturnValue(Infinity);
    for (const [cloner, clone] of [
      [1, 2],
      [7, 3],
    ])
      await room.phones[cloner].declares({ vote: 'lock' }, clone);
    for (const phone of people) await phone.isReady();
    await room.wait(46, 1);
    expect(room.host.now.index).toBe(1);
  });
});
