// Searches all that a guest, a watcher, a fellow wolf and a playing host's screen get for another seat's secret ballot.
import { expect } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { sightOf } from '../../src/room/local/sight';
import { forestAt } from '../support/memory-room';
import { seededTest as test } from './seeded';
import { pickLocks, tells } from './spy';

const DAY = 1;
const distinct = (values) => [...new Set(values)].sort();

/** A wolf and the Mole vote for a Hare, the wolf after changing his mind. The rest abstain. */
async function voted(secretBallot) {
  const setup = { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false, secretBallot };
  const room = await forestAt(DAY, { setup });
  const { wolves, hares, mole } = room;
  const watcher = await room.join('Watcher', false);
  await wolves[0].declares({ vote: mole.seat });
  for (const voter of [wolves[0], mole]) await voter.declares({ vote: hares[0].seat });
  // Time for a decoy from everyone.
  await room.wait(1);
  await room.wait(27, 27);
  return { room, watcher, voters: [wolves[0], mole] };
}

/** The features of declarations and receipts that tell a voter from an abstainer. */
function leaksTo({ ledger }, voters) {
  const { result, receipts } = ledger.record.rounds[0].phases[DAY];
  const samples = result.seatKeys.map((key, seat) => {
    const sent = ledger.find('declaration', 0, DAY).filter(({ signer }) => signer === key);
    const answers = receipts.filter((receipt) => receipt.seat === seat);
    return {
      isSecret: voters.some((voter) => voter.seat === seat),
      shows: {
        size: distinct(sent.map(({ envelope }) => envelope.bytes.length)),
        receipt: distinct(answers.map((receipt) => JSON.stringify(receipt).length)),
      },
    };
  });
  return tells(samples);
}

test('nothing that a device holds or shows gives away another seat’s ballot, or that there is one', async () => {
  const { room, watcher, voters } = await voted(true);
  const { wolves, hares } = room;
  expect(leaksTo(watcher, voters)).toEqual([]);
  for (const voter of voters) {
    expect(voter.now.voices[0].ballot.last).toEqual({ value: { vote: hares[0].seat }, progress: 'accepted' });
  }

  for (const phone of room.phones.filter((one) => !voters.includes(one))) {
    const { seat, phases, overview } = phone.play;
    expect(JSON.stringify([phases, overview, sightOf(seat, null, phases)])).not.toMatch(/"vote"/);
    expect([...phone.held.values()].map(({ body }) => Buffer.from(body).toString()).join()).not.toMatch(/"vote"/);
  }

  await room.endPhase();
  expect(watcher.now.news[0]).toEqual({ type: 'totals', totals: [{ vote: hares[0].seat, count: 2 }] });
  expect(room.phones.flatMap(({ play }) => play.phases[DAY].ballots)).toEqual([]);
  // The host's own keys open everything, as they do at night.
  for (const spy of [wolves[1], hares[1], watcher].filter((phone) => phone !== room.host)) {
    const { opened } = pickLocks([...spy.held.values(), ...spy.kept.values()], spy.seed);
    expect(opened.filter(({ seat }) => seat !== spy.seat && seat !== null)).toEqual([]);
  }

  await room.host.endsPhases();
  const { status, replay } = await audit(watcher.play.evidence(), GAMES);
  expect(status).toBe('verified');
  expect(replay.steps[DAY].events.flatMap(({ secret }) => secret?.ballots ?? [])).toEqual(
    voters.map(({ seat }) => ({ by: seat, vote: hares[0].seat })),
  );
});

test('Ready follows a blank receipt by seconds, whether its seat has just voted or abstains', async () => {
  const room = await forestAt(DAY, { setup: { specials: null, revealRoles: false, secretBallot: true } });
  const [host, voter, abstainer] = room.phones;
  await voter.declares({ vote: host.seat });
  await room.wait(1.5);
  for (const phone of [voter, abstainer]) await phone.does((player) => player.getReady(DAY, phone.seat));
  const { receipts } = host.ledger.record.rounds[0].phases[DAY];
  expect(receipts.map(({ seat, ready }) => [seat, ready])).toEqual(
    [voter, abstainer].map(({ seat }) => [seat, undefined]),
  );
  await room.wait(6);
  expect(host.now.ready.toSorted()).toEqual([voter.seat, abstainer.seat]);
});

test('the same search finds an open ballot', async () => {
  const { watcher, voters } = await voted(false);
  expect(leaksTo(watcher, voters)).toEqual(['size', 'receipt']);
  expect(JSON.stringify(watcher.play.phases)).toMatch(/"vote"/);
});
