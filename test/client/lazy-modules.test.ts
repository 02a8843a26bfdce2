// A guest's browser fetches one game's rules when it needs them, and the host's code later still.
import { expect, test } from 'vitest';
import { lazyModules } from '../../src/client/modules/lazy';
import { openRoom } from '../../src/client/open-room';
import { randomBytes } from '../../src/crypto/bytes';
import { GAMES } from '../../src/engine/games';
import { defaultTerms } from '../../src/room/host/terms';
import { lobby } from '../support/memory-room';
import { manualClock, savedRoom, testPlatform } from '../support/platform';

/** Adds a guest whose code loads as in a browser. `network.asked` lists the games that it has fetched. */
async function lazyGuestOf(room) {
  const network = { asked: [], isDown: false };
  const guest = await room.add('Lazy');
  guest.modules = lazyModules(async (id) => {
    if (network.isDown) throw new TypeError('Failed to fetch');
    network.asked.push(id);
    return GAMES.filter((game) => game.id === id);
  });
  await guest.restart();
  await guest.does((player) => player.join('Lazy', true));
  return { guest, network };
}

test('a guest reaches the first night with one game’s rules, and has the host’s code by the first day', async () => {
  const room = await lobby(4);
  const { guest, network } = await lazyGuestOf(room);
  await room.host.commands((host) => host.start());
  expect(guest.now.view.role).toBeDefined();
  expect([network.asked, guest.modules.hosting()]).toEqual([['forest'], null]);

  await room.endPhase();
  await expect.poll(() => guest.modules.hosting()).not.toBeNull();
});

test('a guest who is handed the hosting in the first night runs the game on', async () => {
  const room = await lobby(4);
  const { guest } = await lazyGuestOf(room);
  await room.host.commands((host) => host.start());
  await guest.inherits((succession) => succession.endorse(guest.key));
  await room.host.commands((host) => host.handHosting(guest.key));
  await guest.commands((host) => host.endPhase(0));
  expect([guest.view.isHost, room.host.now.index]).toEqual([true, 1]);
});

test('rules that fail to load show as trouble, and are fetched on a later tick', async () => {
  const room = await lobby(1);
  const { guest, network } = await lazyGuestOf(room);
  network.isDown = true;
  await room.host.commands((host) => host.configure(() => defaultTerms(GAMES.find(({ id }) => id === 'cabin'))));
  expect([guest.session.isReady, guest.session.trouble?.message]).toEqual([false, 'Failed to fetch']);

  network.isDown = false;
  await room.wait(1);
  expect([guest.session.isReady, guest.session.trouble]).toEqual([true, null]);
  expect(guest.view.stage).toMatchObject({ kind: 'lobby', terms: { game: 'cabin' } });
});

test('a room opens with the rules that it needs, though its game changed while others were loading', async () => {
  const room = await lobby(1);
  const modules = lazyModules(async (id) => {
    await room.host.commands((host) => host.configure(() => defaultTerms(GAMES.find((game) => game.id === 'cabin'))));
    return GAMES.filter((game) => game.id === id);
  });
  const sync = { entries: () => [...room.host.held.values()] };
  const saved = savedRoom({ host: room.hostKey, seed: randomBytes(32), secrets: [room.secret] });
  const { session } = await openRoom(testPlatform({ modules, sync, clock: manualClock(() => room.time) }), saved);
  expect(session.view().stage).toMatchObject({ kind: 'lobby', terms: { game: 'cabin' } });
});
