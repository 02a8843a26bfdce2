import { expect, test } from 'vitest';
import { Party } from '../../scripts/bench/world/party';
import { MINUTE, SECOND } from '../../scripts/bench/world/time';
import { World } from '../../scripts/bench/world/world';

test('a member who slept through four games gets to the last by the mailbox, and reads none between', async () => {
  const world = new World({ relays: ['good', 'good'], redrawPause: 2 * SECOND });
  const party = await Party.found(world, 'forest');
  await party.gather(6);
  const sleeper = world.addPhone();
  await party.open(sleeper);
  await party.waitFor('the lobby', () => sleeper.room.view.stage.kind === 'lobby');
  await world.time.finish(sleeper.room.player.join('Sleeper', false));
  await party.waitFor('the watcher to be let in', () => sleeper.room.view.standing === 'member');

  for (let game = 0; game < 5; game++) {
    await party.deal();
    await party.playOut();
    await world.time.pass(90 * SECOND);
    if (game === 0) await party.close(sleeper);
  }
  const lastGame = party.host.play.id;
  await party.close(...party.phones);

  sleeper.meter.reset();
  await party.open(sleeper);
  await party.waitFor('the last game', () => sleeper.play?.id === lastGame, MINUTE);
  await world.time.pass(20 * SECOND);
  const mailEvents = world.relays[0].stored().filter(({ kind }) => kind === 4817);
  const allGames = mailEvents.reduce((sum, event) => sum + JSON.stringify(event).length, 0);
  expect(sleeper.meter.total('down relay kind 4817').bytes).toBeLessThan(allGames / 2);
});
