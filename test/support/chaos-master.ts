// What a game master does in a game under faults, and what must hold of it at the end.
import assert from 'node:assert/strict';
import { draw } from '../../src/engine/core';
import { MASTER } from '../../src/room/wire/post';

/** Tells whether their phone is now busy with something. */
export function masterTaps(world, phone, { names, overview }) {
  if (!world.chance(0.15)) return false;
  const text = `Step ${world.steps} on ${phone.name}`;
  const command = draw(world.dice, [
    (player) => player.announce(text),
    (player) => player.announceNext(text),
    (player) => player.withdraw(overview.scheduled[0]?.id),
    (player) => player.writeTo(world.dice.roll(names.length), `${text}. `.repeat(60)),
  ]);
  phone.taps('asPlayer', command);
  return true;
}

/** The game master saw the game that the audit replays, and nothing written ahead was published twice. */
export function checkMaster(world, ledger, replay) {
  const master = world.phones[0].session.view().stage.play;
  assert.deepEqual(master.overview.replay.steps, replay.steps, 'The game master saw another game');
  const published = ledger.trunk().flatMap(({ announcements = [] }) => announcements.map(({ id }) => id));
  assert.equal(new Set(published).size, published.length, 'An announcement was published twice');
  world.count('games with a game master');
  world.count('announcements', master.phases.flatMap(({ chat }) => chat).filter(({ by }) => by === MASTER).length);
}
