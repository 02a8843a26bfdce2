import { expect, test } from 'vitest';
import { Party } from '../../scripts/bench/world/party';
import { MINUTE, SECOND } from '../../scripts/bench/world/time';
import { World } from '../../scripts/bench/world/world';

const PLAYERS = 10;

const onlineCount = ({ room }) => room.view.members.filter(({ online }) => online).length;

async function unlinkedLobby() {
  const world = new World({ relays: ['good'], hasWebrtc: false, redrawPause: SECOND });
  const party = await Party.found(world, 'forest');
  await party.gather(PLAYERS);
  await party.waitFor('everyone to be online', () => onlineCount(party.host) === PLAYERS);
  return party;
}

test('with no WebRTC, early guests stay online while later ones slow the pace', async () => {
  const { world, host } = await unlinkedLobby();
  expect(await world.time.until(() => onlineCount(host) < PLAYERS, 2 * MINUTE)).toBeNull();
});

test('with no WebRTC, a host who has reloaded soon sees everyone, though it hears a guest before it speaks', async () => {
  const party = await unlinkedLobby();
  const { world, host } = party;
  for (let reloads = 0; reloads < 4; reloads++) {
    await world.time.pass(MINUTE);
    await party.close(host);
    await party.open(host);
    await party.waitFor('everyone to be online', () => onlineCount(host) === PLAYERS, 12 * SECOND);
  }
});

test('with no WebRTC, a guest whose relay has come back says so at once, whatever its pace', async () => {
  const { world, guests } = await unlinkedLobby();
  await world.time.pass(2 * MINUTE);
  world.resetMeters();
  for (const { room } of guests) room.reconnect();
  await world.time.pass(8 * SECOND);
  expect(guests.filter(({ meter }) => meter.total('up relay kind 24818').count === 0)).toHaveLength(0);
});
