import { expect, test } from 'vitest';
import { forestAt, lobby } from '../../support/memory-room';

const pace = { kind: 'live', seconds: { night: 30, day: 30 } };
const index = (room) => room.host.now.index;

test('a phase ends on its timer, though a player has gone silent', async () => {
  const room = await forestAt(2, { pace });
  room.phones[3].online = false;
  await room.wait(27);
  expect(index(room)).toBe(2);
  await room.wait(3);
  expect(index(room)).toBe(3);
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
  await room.mole.restart();
  await room.mole.declares({ vote: 0 });
  // The guest asks for a full presence list, and believes the unexpected time only when a second one confirms it.
  await room.wait(9);
  expect(room.mole.view.skew).toBe(86_400_000);
  await room.mole.declares({ vote: 1 });
  expect(room.host.now.ballots).toEqual([{ seat: room.mole.seat, vote: 1 }]);
});

const secondsLeft = (phone) =>
  (phone.now.timer.deadline - (phone.room.time + phone.clockError + phone.view.skew)) / 1000;

test.each([3600, -3600, 20, -20])(
  'the timer runs on as it was when the host’s clock steps by %i s, and back',
  async (step) => {
    const room = await forestAt(1, { pace: { kind: 'live', seconds: { night: 30, day: 180 } } });
    const guest = room.phones[1];
    await room.wait(12);
    room.host.clockError = step * 1000;
    await room.wait(3);
    expect([secondsLeft(room.host), secondsLeft(guest), guest.view.hostOnline]).toEqual([165, 165, true]);
    await room.host.restart();
    await room.wait(15);
    room.host.clockError = 0;
    await room.wait(147);
    expect([index(room), secondsLeft(guest)]).toEqual([1, 3]);
    await room.wait(3);
    expect(index(room)).toBe(2);
  },
);

test('bots and decoys don’t wait out a step back of the clock', async () => {
  const room = await lobby(1, { pace: { kind: 'live', seconds: { night: 180, day: 180 } } });
  await room.host.commands((host) => host.lodge(['A', 'B', 'C', 'D'], true));
  await room.host.commands((host) => host.start());
  await room.wait(1);
  room.host.clockError = -3_600_000;
  await room.wait(30);
  expect(room.host.now.ready).toHaveLength(4);
  expect(room.host.ledger.record.rounds[0].phases[0].receipts.map(({ seat }) => seat)).toContain(0);
});

test('a pause right after a step of the clock keeps the time that was left', async () => {
  const room = await forestAt(1, { pace });
  await room.wait(9);
  room.host.clockError = -3_600_000;
  await room.host.commands((host) => host.pause(1, true));
  expect(room.phones[1].now.timer).toEqual({ paused: 21_000 });
});

test.each([
  ['reopens the room', (host) => host.restart()],
  ['gets the signal back', () => undefined],
])('a playing host who %s after the timer gets 30 s to move, once', async (_, comeBack) => {
  const room = await forestAt(1, { pace });
  room.host.online = false;
  await room.wait(120, 6);
  await comeBack(room.host);
  room.host.online = true;
  await room.wait(6);
  const left = secondsLeft(room.phones[1]);
  expect(left).toBeGreaterThanOrEqual(27);
  await room.wait(left - 3);
  await room.host.declares({ vote: 1 });
  await room.wait(3);
  expect(room.phones[1].play.phases[1].ballots).toEqual([{ seat: 0, vote: 1 }]);
  expect(index(room)).toBe(2);
});

test('so does a host among bots whose phone was locked for under a minute', async () => {
  const room = await lobby(1, { pace });
  await room.host.commands((host) => host.lodge(['A', 'B', 'C', 'D'], true));
  await room.host.commands((host) => host.start());
  await room.wait(12);
  await room.wait(50, 50);
  expect([index(room), secondsLeft(room.host)]).toEqual([0, 30]);
});
