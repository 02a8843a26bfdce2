import { expect, test } from 'vitest';
import { Party } from '../../scripts/bench/world/party';
import { MINUTE, SECOND } from '../../scripts/bench/world/time';
import { World } from '../../scripts/bench/world/world';

const PLAYERS = 12;

test('with only a relay of 8 events a minute, twelve players are in the lobby within 6 minutes', async () => {
  const world = new World({ relays: ['rate-limit'], redrawPause: SECOND });
  const deadline = world.time.now + 6 * MINUTE;
  const party = await Party.found(world, 'forest');
  await party.arrive(PLAYERS);
  await party.waitFor('everyone to be in the lobby', () => party.isGathered, deadline - world.time.now);
  expect(party.phones.map(({ room }) => room.view.standing)).toEqual(Array(PLAYERS).fill('member'));
  expect(world.relays[0].mode.interventions, 'events refused').toBeGreaterThan(0);
});
