import { expect, test } from 'vitest';
import { toJson } from '../../src/crypto/bytes';
import { signEnvelope } from '../../src/crypto/envelope';
import { signerFrom } from '../../src/crypto/keys';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { lastJoinOf } from '../../src/room/record/joins';
import { LIMITS } from '../../src/room/wire/limits';
import { dealt, forestAt, lobby } from '../support/memory-room';

const names = (phone) => phone.view.members.map(({ name }) => name);
const leaves = (phone) => phone.does((player) => player.leave());
const statusOf = async (game) => (await audit(game.evidence(), GAMES)).status;

test('a member leaves the lobby, keeps their lines there, frees their name and comes back by the same link', async () => {
  const room = await lobby(2);
  const boris = await room.join('Boris');
  await boris.does((player) => player.chat('bye'));
  await leaves(boris);
  expect(boris.view.standing).toBe('left');
  expect(names(room.phones[1])).toEqual(['Host', 'Guest 1']);
  expect(room.phones[1].view).toMatchObject({ left: [{ name: 'Boris' }], chat: [{ text: 'bye', by: 2 }] });
  expect(room.host.view.access.secret).toEqual(room.firstSecret);

  await room.join('Boris');
  await boris.does((player) => player.takePart(true));
  expect(names(room.host)).toEqual(['Host', 'Guest 1', 'Boris', 'Boris (2)']);
  expect(boris.view).toMatchObject({ standing: 'member', left: [] });
});

test('leaving offline waits for the network, and a second tap sends nothing more', async () => {
  const room = await lobby(3);
  const guest = room.phones[1];
  guest.online = false;
  await leaves(guest);
  await leaves(guest);
  await guest.restart({ cache: false });
  expect(guest.view.standing).toBe('leaving');
  guest.online = true;
  await room.settle();
  expect(guest.view.standing).toBe('left');
  expect(room.host.ledger.find('join').filter(({ signer }) => signer === guest.key)).toHaveLength(2);
});

test('a leaver’s last ballot counts, no phase waits for them, and the rematch leaves them out', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const [leaver, ...rest] = [room.hares[0], room.hares[1], room.mole, ...room.wolves];
  const { seat } = leaver;
  const newcomer = await room.join('Newcomer');
  room.host.online = false;
  await leaver.declares({ vote: room.wolves[0].seat });
  await leaves(leaver);
  room.host.online = true;
  for (const phone of rest) await phone.isReady();
  expect(room.host.now).toMatchObject({ index: 2, news: [{ type: 'ballots' }, { type: 'exiled', role: 'wolf' }] });
  expect(room.mole.play.vacancies).toEqual([{ seat, key: leaver.key, name: leaver.name, cause: 'left' }]);
  expect(leaver.now.view).toBeNull();

  await room.endPhase();
  await room.mole.declares({ vote: room.wolves[1].seat });
  await room.endPhase();
  expect(await statusOf(room.mole.play)).toBe('verified');
  await room.host.commands((host) => host.again(0, true));
  expect(newcomer.play.names).toEqual([...rest.map(({ name }) => name).sort(), 'Newcomer']);
});

test('the deal does not wait for someone who leaves before opening their share of the dice', async () => {
  const room = await lobby(5);
  const guest = room.phones[2];
  guest.online = false;
  await room.host.commands((host) => host.start());
  await leaves(guest);
  guest.session.stop();
  guest.online = true;
  await room.settle();
  expect(room.host.play.vacancies).toMatchObject([{ seat: 2, cause: 'left' }]);
});

test('a leaver’s seat goes to a bot, and back to them with its history', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const { mole } = room;
  const { seat } = mole;
  await leaves(mole);
  await mole.does((player) => player.takePart(true));
  expect(room.host.play.vacancies).toEqual([{ seat, key: mole.key, name: mole.name, cause: null }]);
  await room.host.commands((host) => host.handSeatToBot(seat, 'Acorn'));
  expect(room.host.play).toMatchObject({ bots: [seat], vacancies: [] });
  await room.host.commands((host) => host.handSeat(seat, mole.key));
  expect(mole.play.phases.map(({ view }) => view.role)).toEqual(['mole', 'mole']);
});

test('a leave that an older host took for a wish to watch is carried out once that host has updated', async () => {
  const room = await forestAt(1);
  const [host, leaver] = room.phones;
  const { seat } = leaver;
  host.online = false;
  await leaves(leaver);

  const { order } = lastJoinOf(leaver.ledger, leaver.key);
  const { head, members } = host.ledger.record;
  const roster = members.map((member) => (member.key === leaver.key ? { ...member, plays: false, order } : member));
  const body = { kind: 'roster', room: host.ledger.room, prev: head, round: 0, members: roster, removed: [] };
  host.receive([signEnvelope(signerFrom(host.seed), toJson(body))]);
  await room.settle();
  expect(host.view.members.find(({ key }) => key === leaver.key).plays).toBe(false);

  host.online = true;
  await room.settle();
  expect(host.play.vacancies).toEqual([{ seat, key: leaver.key, name: leaver.name, cause: 'left' }]);
});

test('a seat that a substitute leaves is told by the substitute’s name', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const { seat } = room.mole;
  await leaves(room.mole);
  const sam = await room.join('Sam');
  await room.host.commands((host) => host.handSeat(seat, sam.key));
  await room.mole.does((player) => player.comeBack());
  await leaves(sam);
  expect(room.host.play.vacancies).toEqual([{ seat, key: sam.key, name: 'Sam', cause: 'left' }]);
});

test.each([true, false])('whoever comes back plays or watches as before (plays: %s)', async (plays) => {
  const room = await lobby(2);
  const boris = await room.join('Boris', plays);
  await leaves(boris);
  await boris.does((player) => player.comeBack());
  expect(room.host.view.members.at(-1)).toMatchObject({ name: 'Boris', plays });
});

test('a leaver who is made host is back in the room, and stays after handing it on', async () => {
  const room = await lobby(3);
  const [ann, boris, chloe] = room.phones;
  boris.online = false;
  await leaves(boris);
  await ann.commands((host) => host.resign(boris.key));
  boris.online = true;
  await room.settle();
  expect(boris.view).toMatchObject({ isHost: true, standing: 'member' });
  await boris.commands((host) => host.resign(chloe.key));
  expect(boris.view.standing).toBe('member');
  expect(names(chloe)).toEqual(['Host', 'Guest 1', 'Guest 2']);
});

test('a host leaves only by handing the room over, and the game goes on', async () => {
  const room = await forestAt(1);
  const [host, next, ...others] = room.phones;
  await expect(leaves(host)).rejects.toThrow('is-host');
  await host.commands((commands) => commands.resign(next.key));
  await leaves(host);
  for (const phone of [next, ...others]) await phone.isReady();
  expect(next.view).toMatchObject({ isHost: true, left: [{ name: 'Host' }] });
  expect(others[0].now.index).toBe(2);
});

test('someone who has left still has the link, until the host removes them', async () => {
  const room = await lobby(3);
  const pest = room.phones[2];
  await pest.does((player) => player.chat('spam'));
  await leaves(pest);
  await room.host.commands((host) => host.remove(pest.key));
  expect(room.host.view).toMatchObject({ left: [], chat: [] });
  await pest.does((player) => player.takePart(true));
  expect(pest.view).toMatchObject({ standing: 'removed', access: { isOutdated: true } });
});

test('someone removed by mistake comes back by the new link, and can be given their seat', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const { mole } = room;
  const { seat } = mole;
  await room.host.commands((host) => host.remove(mole.key));
  expect(mole.view.standing).toBe('removed');
  expect(room.host.play.vacancies).toMatchObject([{ cause: 'removed' }]);

  mole.secrets = [...mole.secrets, room.secret];
  await mole.restart();
  expect(mole.view.standing).toBe('stranger');
  await mole.does((player) => player.join('Back', true));
  await room.host.commands((host) => host.handSeat(seat, mole.key));
  await mole.declares({ vote: 0 });
  expect(room.hares[0].now.ballots).toEqual([{ seat, vote: 0 }]);
});

test('a guest learns that a game was abandoned, and can replay its roles', async () => {
  const room = await forestAt(2, { hostPlays: false });
  const { seat } = room.mole;
  expect(room.mole.view.abandoned).toBeNull();
  await room.host.commands((host) => host.again(0, false));
  const { abandoned } = room.hares[0].view;
  expect(abandoned).toMatchObject({ round: 0, wasSeated: true });
  const { replay } = await audit(abandoned.evidence(), GAMES);
  expect(replay.game.view(replay.dealt, seat).role).toBe('mole');
});

test('a host that is stopped halfway through abandoning a game still reveals it', async () => {
  const room = await forestAt(1);
  const { kept } = room.host;
  kept.set = (id, envelope) => {
    room.host.diskError = new Error('The phone died');
    return Map.prototype.set.call(kept, id, envelope);
  };
  await room.host.commands((host) => host.again(0, false));
  const statusOf = async ({ view }) => (await audit(view.abandoned.evidence(), GAMES)).status;
  expect([room.phones[1].view.stage.kind, await statusOf(room.phones[1])]).toEqual(['lobby', 'unrevealed']);
  delete kept.set;
  room.host.diskError = null;
  await room.host.restart();
  await room.settle();
  expect(await statusOf(room.phones[1])).toBe('verified');
});

async function crowd(room, plays) {
  const joining = await Promise.all(
    Array.from({ length: LIMITS.members - room.phones.length }, (_, i) => room.add(`Watcher ${i}`)),
  );
  await Promise.all(joining.map(({ session, name }) => session.asPlayer((player) => player.join(name, plays))));
  await room.settle();
  for (const watcher of joining) watcher.online = false;
  expect(room.host.view.members).toHaveLength(LIMITS.members);
  return room;
}

test('watchers who fill the room keep neither a bot nor a player’s new phone from a seat', async () => {
  const room = await crowd(await dealt(5), true);
  const { role } = room.phones[1].now.view;
  const newPhone = await room.join('Guest 1');
  expect(newPhone.view).toMatchObject({ standing: 'full', hasAskedToJoin: true });
  expect(room.host.view.waiting).toEqual([{ key: newPhone.key, name: 'Guest 1' }]);
  await room.host.commands((host) => host.handSeat(1, newPhone.key));
  expect(newPhone.now.view.role).toBe(role);

  await room.host.commands((host) => host.handSeatToBot(2, 'Acorn'));
  await room.host.commands((host) => host.handSeatToBot(0, 'Bramble'));
  expect(room.host.play.bots).toEqual([0, 2]);
  expect(names(room.host).filter((name) => name.startsWith('Watcher'))).toHaveLength(26);
});

test('in a full lobby, a watcher makes way for a player or a bot who gets a seat', async () => {
  const room = await crowd(await lobby(3), false);
  expect((await room.join('Onlooker', false)).view.standing).toBe('knocking');
  expect((await room.join('Player')).view.standing).toBe('member');
  await room.host.commands((host) => host.lodge(['Acorn'], true));
  expect(room.host.view.stage).toMatchObject({ players: 5, problem: null });
});
