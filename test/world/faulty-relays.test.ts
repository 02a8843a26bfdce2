import { expect, test } from 'vitest';
import { Party } from '../../scripts/bench/world/party';
import { MINUTE, SECOND } from '../../scripts/bench/world/time';
import { World } from '../../scripts/bench/world/world';
import { RELAY_MODES } from '../support/relay-modes';
import { repeats } from '../support/sample';

const PLAYERS = repeats(12, 6);
/** These pass handshakes, and fail only the mailbox. */
const ABOUT_MAIL = ['author-only', 'author-only-reads', 'withholds', 'broadcasts-only'];

async function endingOn({ app, play }) {
  const { status, id, checked } = await app.auditOf(play);
  return { status, id, checked, winner: play.now.turn.winner };
}

/** One guest reloads after the deal. At the end all leave, and a stranger finds the game in the mailbox. */
async function playBesideAGoodRelay(mode, { hasWebrtc }) {
  const world = new World({ relays: [mode, 'good'], hasWebrtc, redrawPause: 2 * SECOND });
  const party = await Party.found(world, 'forest');
  await party.gather(PLAYERS);
  if (hasWebrtc) await party.waitFor('all to be connected', () => party.isConnected, 2 * MINUTE);
  await party.deal();
  await party.close(party.guests[0]);
  await party.open(party.guests[0]);
  await party.waitFor('the reloaded card', () => party.guests[0].play?.now.view);
  await party.playOut();
  // A live game's mail events wait a minute.
  await world.time.pass(90 * SECOND);

  const [ending, ...others] = await Promise.all(party.phones.map(endingOn));
  expect(ending).toMatchObject({ status: 'verified', winner: 'herbivores' });
  expect(ending.checked.declarations).toBeGreaterThan(PLAYERS);
  expect(others).toEqual(Array(PLAYERS - 1).fill(ending));
  expect(party.phones.map(({ room }) => room.connection.peers)).toEqual(
    Array(PLAYERS).fill(hasWebrtc ? PLAYERS - 1 : 0),
  );
  expect(world.relays[0].mode.interventions, 'times that the fault was met').toBeGreaterThan(0);

  await party.close(...party.phones);
  const stranger = world.addPhone();
  await party.open(stranger);
  await party.waitFor('the mailbox to be read', () => stranger.room.hasCaughtUp && stranger.play !== null, MINUTE);
  expect(await endingOn(stranger)).toEqual(ending);
}

test.each(RELAY_MODES)(`${PLAYERS} players finish a game on a good relay and one that is “%s”`, (mode) =>
  playBesideAGoodRelay(mode, { hasWebrtc: true }),
);

test.each(ABOUT_MAIL)(`with no WebRTC, ${PLAYERS} players finish a game on a good relay and one that is “%s”`, (mode) =>
  playBesideAGoodRelay(mode, { hasWebrtc: false }),
);
