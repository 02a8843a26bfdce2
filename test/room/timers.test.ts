import { expect, test } from 'vitest';
import { forestAt } from '../support/memory-room';

const pace = { kind: 'live', seconds: { night: 30, day: 30 } };
const index = (room) => room.host.now.index;

test('a phase ends on its timer, and a leaver blocks nothing', async () => {
  const room = await forestAt(0, { pace });
  room.phones[3].online = false;
  await room.wait(27);
  expect(index(room)).toBe(0);
  await room.wait(3);
  expect(index(room)).toBe(1);
});

test('a phase ends when all who are awaited are ready, and not before', async () => {
  const room = await forestAt(1);
  const [exile, ...rest] = [room.hares[0], room.hares[1], room.mole, ...room.wolves];
  await rest[0].declares({ vote: exile.seat });
  await room.endPhase();
  for (const phone of rest.slice(1)) await phone.isReady();
  await rest[1].does((player) => player.setReady(2, rest[1].seat, false));
  await rest[0].isReady();
  expect(index(room)).toBe(2);
  await rest[1].isReady();
  expect(index(room)).toBe(3);
});

test('the host pauses, extends and resumes', async () => {
  const room = await forestAt(1, { pace });
  await room.wait(9);
  await room.host.commands((host) => host.pause(1, true));
  await room.wait(60, 6);
  await room.host.commands((host) => host.extend(1, 15_000));
  expect(room.phones[1].now.timer).toEqual({ paused: 36_000 });
  await room.host.commands((host) => host.pause(1, false));
  await room.wait(33);
  expect(index(room)).toBe(1);
  await room.wait(3);
  expect(index(room)).toBe(2);
});

test('a double tap ends one phase', async () => {
  const room = await forestAt(0);
  await Promise.all([0, 0].map((phase) => room.host.commands((host) => host.endPhase(phase))));
  expect(index(room)).toBe(1);
});

test('a host who is cut off holds the game, and on return collects the moves before closing', async () => {
  const room = await forestAt(1, { pace, hostPlays: false });
  await room.wait(9);
  room.host.online = false;
  await room.mole.declares({ vote: room.wolves[0].seat });
  await room.wait(120, 6);
  expect(index(room)).toBe(1);

  room.host.online = true;
  await room.wait(3);
  expect(index(room)).toBe(1);
  await room.wait(9);
  expect(room.host.now).toMatchObject({ index: 2, news: [{ type: 'ballots' }, { type: 'exiled', role: 'wolf' }] });
});

test('a phone with a wrong clock learns the host’s time, and its move counts', async () => {
  const room = await forestAt(1, { hostPlays: false });
  room.mole.clockError = -86_400_000;
  room.mole.restart();
  await room.mole.declares({ vote: 0 });
  await room.wait(6);
  expect(room.mole.view.skew).toBe(86_400_000);
  await room.mole.declares({ vote: 1 });
  expect(room.host.now.ballots).toEqual([{ seat: room.mole.seat, vote: 1 }]);
});
