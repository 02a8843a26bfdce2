import { expect, test } from 'vitest';
import { LIMITS } from '../../src/room/wire/limits';
import { dealt, lobby } from '../support/memory-room';

const names = (phone) => phone.view.members.map(({ name }) => name);

test('a guest waits to join until the host answers', async () => {
  const room = await lobby(1);
  room.host.online = false;
  const ann = await room.join('Ann');
  expect(ann.view).toMatchObject({ standing: 'knocking', stage: { kind: 'searching' }, hostOnline: false });

  room.host.online = true;
  await room.wait(6);
  expect(ann.view).toMatchObject({ standing: 'member', hostOnline: true, stage: { problem: 'too-few' } });
  expect(ann.view.members.map(({ online }) => online)).toEqual([true, true]);

  ann.online = false;
  await room.wait(12);
  expect(room.host.view.members.map(({ online }) => online)).toEqual([true, false]);
  expect(ann.view.hostOnline).toBe(false);
});

test('equal names are two members, told apart, and either can change theirs', async () => {
  const room = await lobby(1);
  await room.join('Аня');
  const second = await room.join('Aня');
  expect(names(room.host)).toEqual(['Host', 'Аня', 'Aня (2)']);
  await second.does((player) => player.join('Нюра', true));
  expect(names(room.host)).toEqual(['Host', 'Аня', 'Нюра']);
});

test('a name that is blank or too long is refused', async () => {
  const { host } = await lobby(1);
  await expect(host.does((player) => player.join(' \u200b', true))).rejects.toThrow('empty-name');
  await expect(host.does((player) => player.join('я'.repeat(25), true))).rejects.toThrow('long-name');
  expect(names(host)).toEqual(['Host']);
});

test('a removed member is told, loses their lines and cannot come back', async () => {
  const room = await lobby(2);
  const pest = await room.join('Pest');
  await pest.does((player) => player.chat('spam'));
  expect(room.host.view.chat.map(({ text }) => text)).toEqual(['spam']);

  await room.host.commands((host) => host.remove(pest.key));
  await pest.does((player) => player.join('Not a pest', true));
  expect(pest.view.standing).toBe('removed');
  expect(names(room.host)).toEqual(['Host', 'Guest 1']);
  expect(room.host.view.chat).toEqual([]);
});

test('past the last seat members watch, and past the last place the room is full', async () => {
  const room = await lobby(LIMITS.members);
  expect(room.host.view.members.map(({ seated }) => seated)).toEqual(Array.from({ length: 32 }, (_, i) => i < 20));
  const late = await room.join('Late');
  expect(late.view.standing).toBe('full');

  await room.host.commands((host) => host.remove(room.phones[3].key));
  expect(late.view.standing).toBe('outdated');
  late.secrets = [...late.secrets, room.secret];
  await late.restart();
  await late.does((player) => player.join('Late', true));
  expect(late.view.standing).toBe('member');
  expect(room.phones[20].view.members.find(({ isMe }) => isMe).seated).toBe(true);
});

test('terms that the game does not know are refused, and a bad deck is not dealt', async () => {
  const room = await lobby(5);
  const set = (change) => room.host.commands((host) => host.configure((terms) => ({ ...terms, ...change })));
  await expect(set({ setup: { specials: 3 } })).rejects.toThrow('bad-terms');
  await expect(set({ pace: { kind: 'classic', zone: 'UTC' } })).rejects.toThrow('bad-terms');

  await set({ setup: { specials: { wolf: 5, fox: 0, beaver: 0, mole: 0 }, revealRoles: false } });
  await room.host.commands((host) => host.start());
  expect(room.phones[1].view.stage).toMatchObject({ kind: 'lobby', problem: 'no-herbivore' });
});

test('the deal waits for every nonce, unless the host starts without one', async () => {
  const room = await lobby(5);
  const sleeper = room.phones[2];
  sleeper.online = false;
  await room.host.commands((host) => host.start());
  expect(room.host.view.stage).toMatchObject({ kind: 'dealing', awaited: [sleeper.key] });

  await room.host.commands((host) => host.startAnyway());
  const { nonces } = room.host.ledger.record.rounds[0].phases[0].result;
  expect(nonces.map((nonce) => nonce !== null)).toEqual([true, true, false, true, true]);

  sleeper.online = true;
  await room.settle();
  expect(sleeper.now.view.role).toBeTypeOf('string');
});

test('calling off a table takes a new secret and new nonces', async () => {
  const room = await lobby(5);
  room.phones[2].online = false;
  await room.host.commands((host) => host.start());
  await room.host.commands((host) => host.again(0, false));
  room.phones[2].online = true;
  await room.host.commands((host) => host.start());

  const [first, second] = room.host.ledger.record.rounds;
  expect(second.table.commitment).not.toBe(first.table.commitment);
  const opened = room.host.ledger.find('nonce', 0).map(({ nonce }) => nonce);
  expect(opened.length).toBeGreaterThanOrEqual(4);
  expect(second.phases[0].result.nonces.filter((nonce) => nonce && !opened.includes(nonce))).toHaveLength(5);
});

test('a host who only hosts, and a latecomer, get no seat and no secret', async () => {
  const room = await dealt(5, { hostPlays: false });
  const late = await room.join('Late');
  for (const phone of [room.host, late]) {
    expect(phone.play).toMatchObject({ seat: null, names: [0, 1, 2, 3, 4].map((i) => `Guest ${i}`) });
    expect(phone.now).toMatchObject({ view: null, notices: [], voices: [], notes: [], picks: [] });
    expect(phone.now.board.animals.map(({ role }) => role)).toEqual(Array(5).fill(null));
  }
  await expect(late.declares({ do: 'suspect', on: 0 }, 1)).rejects.toThrow('silent');
});

test('removing a member rotates the room’s secret for everyone else', async () => {
  const room = await lobby(4);
  const [host, pest, ...others] = room.phones;
  await host.commands((commands) => commands.remove(pest.key));
  const { secret, former } = host.view.access;
  expect(secret).toHaveLength(16);
  expect(secret).not.toEqual(room.firstSecret);
  expect(former).toEqual([{ secret: room.firstSecret, until: host.ledger.record.head }]);
  for (const phone of others) expect(phone.view.access).toEqual(host.view.access);
  expect(pest.view.access).toMatchObject({ secret: room.firstSecret, isOutdated: true });
});
