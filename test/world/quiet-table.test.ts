import { expect, test } from 'vitest';
import { linkUp } from '../../scripts/bench/traffic/linking';
import { Party } from '../../scripts/bench/world/party';
import { MINUTE, SECOND } from '../../scripts/bench/world/time';
import { World } from '../../scripts/bench/world/world';

const eventsSince = ({ relays }, start) =>
  Math.max(...relays.map(({ arrivals }) => arrivals.filter(({ at }) => at >= start).length));
const onlineCount = ({ room }) => room.view.members.filter(({ online }) => online).length;

async function settledLobby(players) {
  const { party } = await linkUp('quiet', players);
  await party.world.time.pass(3 * MINUTE);
  return party;
}

test('twelve phones connect with at most 60 events to a relay', async () => {
  const { events } = await linkUp('quiet', 12);
  expect(Math.max(...events)).toBeLessThanOrEqual(60);
});

test('an idle lobby sends the relays nothing, and the host a sixteenth of 20 kB a minute for each guest', async () => {
  const { world, host, guests } = await settledLobby(4);
  const start = world.time.now;
  world.resetMeters();
  await world.time.pass(2 * MINUTE);
  expect(eventsSince(world, start)).toBe(0);
  for (const way of ['up', 'down']) expect(host.meter.total(way).bytes / 2 / guests.length).toBeLessThan(20_000 / 16);
  expect(guests.map(onlineCount)).toEqual([4, 4, 4]);
});

test('a line in a connected lobby waits to be posted, but not once its page is hidden', async () => {
  const party = await settledLobby(3);
  const { world, host, guests } = party;
  const start = world.time.now;
  await world.time.finish(guests[0].room.player.chat('see you'));
  await world.time.pass(20 * SECOND);
  expect([host.room.view.chat.length, eventsSince(world, start)]).toEqual([1, 0]);
  await party.close(...party.phones);
  const newcomer = await party.invite();
  await party.waitFor('the line', () => newcomer.room.view.chat.length === 1, MINUTE);
});

test('where no connection can be made, a game is played through the relay, with few signals and broadcasts', async () => {
  const world = new World({ relays: ['good'], hasWebrtc: false });
  const party = await Party.found(world, 'forest');
  await party.gather(6);
  await world.time.pass(4 * MINUTE);
  const start = world.time.now;
  await world.time.pass(2 * MINUTE);
  expect(eventsSince(world, start) / 2, 'a minute').toBeLessThanOrEqual(25);
  expect(party.phones.map(onlineCount)).toEqual(Array(6).fill(6));
  await party.deal();
  await party.playOut();
});
