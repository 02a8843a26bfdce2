import { expect, test } from 'vitest';
import { dealt, lobby } from '../../support/memory-room';

test.each([
  ['in the lobby', lobby],
  ['in play', dealt],
])('an offer to host can be withdrawn and made again, %s', async (_, open) => {
  const room = await open(5);
  const guest = room.phones[1];
  for (let time = 0; time < 2; time++) {
    await guest.inherits((successor) => successor.endorse(guest.key));
    expect(room.phones[2].view.hosting.candidates).toMatchObject([{ key: guest.key }]);
    await guest.inherits((successor) => successor.withdraw());
    expect(room.phones[2].view.hosting.candidates).toEqual([]);
    await expect(room.host.commands((host) => host.handHosting(guest.key))).rejects.toThrow('no-such-member');
  }
});

test.each([
  [2, true, false],
  [2, false, true],
  [3, true, true],
  [1, false, false],
])(
  'with %i people dealt in (the host among them: %s), a vote without the host can be won: %s',
  async (people, hostPlays, canElect) => {
    const room = await lobby(people, { hostPlays });
    await room.host.commands((host) => host.lodge(['A', 'B', 'C', 'D'], true));
    await room.host.commands((host) => host.start());
    expect(room.phones[1].view.hosting.canElect).toBe(canElect);
    await room.phones[1].does((player) => player.leave());
    expect(room.host.view.hosting.canElect).toBe(false);
  },
);
