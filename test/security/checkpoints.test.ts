// Skipping to a checkpoint can't be checked or undone, so only the rightful host must be able to cause it.
import { expect } from 'vitest';
import { randomBytes, toJson, toBase64Url } from '../../src/crypto/bytes';
import { signEnvelope } from '../../src/crypto/envelope';
import { signerFrom } from '../../src/crypto/keys';
import { lineageOf } from '../../src/room/host/checkpoint';
import { readEntry } from '../../src/room/wire/entry';
import { clubAt, elect, handOver, playOn } from '../support/club';
import { signEntry } from '../support/sign-entry';
import { seededTest as test } from './seeded';

const anyId = () => toBase64Url(randomBytes(32));
const textOf = ({ bytes }) => toBase64Url(bytes);

/** A checkpoint far ahead and a deal after it, modelled on the room's own. */
function forgery(model, seed, changes = {}, round = 50) {
  const signer = signerFrom(seed);
  const { table, phases } = model.ledger.record.rounds.findLast((one) => one.table);
  const checkpoint = signEntry(signer, { ...model.ledger.base, round, prev: anyId(), ...changes });
  const drawn = signEntry(signer, { ...table, round, prev: checkpoint.id });
  return [
    checkpoint,
    drawn,
    signEntry(signer, { ...phases[0].result, round, prev: drawn.id, keepFrom: checkpoint.id }),
  ];
}

/** The round that a new browser ends up in if it is shown `entries` before anything else. */
async function newcomerShown(room, entries, hostPin) {
  const phone = await room.add('New', randomBytes(32), '', hostPin);
  phone.receive(entries);
  await room.settle();
  room.phones.pop();
  return phone.view.round;
}

async function expectToStay(room, phones, entries) {
  const { round } = phones[0].view;
  await room.only();
  for (const phone of phones) phone.receive(entries);
  await room.wait(30);
  for (const phone of phones) await phone.restart();
  await room.wait(30);
  expect(phones.map(({ view }) => view.round)).toEqual(phones.map(() => round));
}

test('a forgery that the host itself signs is good enough for a newcomer, and one by a member is not', async () => {
  const room = await clubAt(1);
  expect(await newcomerShown(room, forgery(room.host, room.phones[1].seed))).toBe(1);
  expect(await newcomerShown(room, forgery(room.host, room.host.seed))).toBe(50);
});

test('a former host moves neither a member, nor a newcomer whose link names the change of host', async () => {
  const room = await clubAt(1);
  const [former, successor, ...members] = room.phones;
  await handOver(former, successor);
  await playOn(room);
  const { pin } = successor.view.hosting;
  const [real] = successor.ledger.base.lineage;
  const succession = successor.past.at(-1).entries.find(({ id }) => id === pin);
  const body = JSON.parse(new TextDecoder().decode(succession.body));
  const back = { ...body, host: { key: former.key, install: '' } };

  const unsigned = signEntry({ ...signerFrom(former.seed), key: successor.key }, back);
  const puppets = Array.from({ length: 5 }, () => signerFrom(randomBytes(32)));
  const { table } = successor.ledger.record.rounds.at(-1);
  const proof = [
    signEntry(signerFrom(former.seed), {
      ...table,
      round: body.round,
      seats: table.seats.map((seat, i) => ({ ...seat, key: puppets[i].key })),
    }),
    ...puppets.map((puppet) =>
      signEntry(puppet, {
        ...body,
        kind: 'endorse',
        term: 2,
        result: null,
        head: pin,
        candidate: former.key,
        install: '',
        share: { from: pin, sealed: '' },
      }),
    ),
  ];
  const lineages = [
    [],
    [real, { succession: textOf(unsigned), proof: [] }],
    [real, { succession: textOf(signEntry(signerFrom(former.seed), back)), proof: proof.map(textOf) }],
  ];
  const forged = lineages.flatMap((lineage) => forgery(successor, former.seed, { lineage }));
  expect(await newcomerShown(room, forged, pin)).toBe(2);

  await successor.endsPhases();
  await expectToStay(room, members, forged);
  expect(members.map(({ view }) => view.hosting.hasGoneOn)).toEqual([false, false, false]);

  const [forgetful] = members;
  forgetful.hostPin = pin;
  await forgetful.restart({ cache: false });
  forgetful.receive(forged);
  await room.reunite();
  expect(forgetful.view.round).toBe(2);
});

test('a host on the way out cannot name voters of its own making, or none', async () => {
  const room = await clubAt(1);
  const [host, successor, guest] = room.phones;
  const { head } = host.ledger.record;
  const body = {
    kind: 'succession',
    room: host.ledger.room,
    round: 1,
    prev: head,
    endorsements: [],
    secret: null,
    term: 1,
  };
  for (const electors of [undefined, room.phones.map(anyId)]) {
    guest.receive([signEntry(signerFrom(host.seed), { ...body, host: { key: successor.key, install: '' }, electors })]);
    expect(guest.ledger.host).toBe(host.key);
  }
});

test('an election that never took effect cannot be cashed in games later', async () => {
  const room = await clubAt(1);
  const [host, pretender, ...backers] = room.phones;
  for (const phone of [pretender, ...backers]) await phone.inherits((it) => it.endorse(pretender.key));
  await room.only(host, ...backers);
  await pretender.takesOver();
  await pretender.commands((it) => it.lodge(['A', 'B', 'C', 'D'], true));
  const lineage = lineageOf(pretender.ledger);
  await playOn(room);
  await host.endsPhases();
  const forged = forgery(host, pretender.seed, { lineage });
  expect(backers[0].ledger.admission.judge(forged[0])).toBe('now');
  await expectToStay(room, backers, forged);
});

test('a host cannot drop a deal in silence by calling it a game that everyone missed', async () => {
  const room = await clubAt(1);
  const guests = room.phones.slice(1);
  await expectToStay(room, guests, forgery(room.host, room.host.seed, {}, 2));
  expect(guests.map(({ view }) => view.hosting.hasGoneOn)).toEqual([true, true, true, true]);
});

test('made-up watchers are no majority for a former host', async () => {
  const room = await clubAt(1);
  const [former, ...honest] = room.phones;
  const puppets = [];
  await handOver(former, honest[0]);
  await playOn(room);
  await honest[0].endsPhases();
  await honest[0].commands((it) => it.again(2, false));
  for (let i = 0; i < 5; i++) puppets.push(await room.join(`Puppet ${i}`, false));
  const forged = forgery(honest[0], former.seed, { lineage: [] });
  const nonce = { kind: 'nonce', room: former.ledger.room, round: 50, table: forged[1].id, nonce: anyId() };
  await expectToStay(room, honest, [...forged, ...puppets.map(({ seed }) => signEntry(signerFrom(seed), nonce))]);
});

test('the votes that followed a host, and the support that once elected it, do not elect it again', async () => {
  const room = await clubAt(1, 7);
  const [, second, third, ...others] = room.phones;
  await elect(second, [third, ...others]);
  const election = second.ledger.get(second.view.hosting.pin);
  await handOver(second, third);
  const again = signEntry(signerFrom(second.seed), { ...election, prev: anyId(), term: 3 });
  const support = [...third.held.values()].filter(({ id }) => third.ledger.get(id).candidate === second.key);
  const judged = (proof) => {
    const lineage = [...lineageOf(third.ledger), { succession: textOf(again), proof: proof.map(textOf) }];
    return others[0].ledger.admission.judge(forgery(third, second.seed, { lineage })[0]);
  };
  const isVote = ({ id }) => third.ledger.get(id).share === null;
  expect([support.filter(isVote), support.filter((one) => !isVote(one))].map(judged)).toEqual(['never', 'never']);
});

test('no table can be hidden among the games that are archived', async () => {
  const room = await clubAt(1);
  const [host, guest] = room.phones;
  const { table } = host.ledger.record.rounds[1];
  const sign = (body) => signEntry(signerFrom(host.seed), { ...body, room: host.ledger.room });
  await host.endsPhases();
  const before = host.ledger.record.head;
  await host.commands((it) => it.again(1, false));

  const early = sign({ kind: 'timer', round: 1, prev: host.ledger.record.head, phase: 0, timer: { paused: 1 } });
  guest.receive([early]);
  expect(guest.ledger.record.head).toBe(host.ledger.record.head);

  await host.commands((it) => it.start());
  const lobby = sign({ ...table, kind: 'lobby', round: 2, prev: before, starting: true });
  guest.receive([lobby, sign({ ...table, round: 2, prev: lobby.id })]);
  expect([guest.ledger.base.round, guest.view.calledOff]).toEqual([2, 1]);
});

test('a round too far ahead to keep a place for is no entry', async () => {
  const room = await clubAt(1);
  const body = { ...JSON.parse(new TextDecoder().decode(room.host.ledger.base.envelope.body)), round: 1e7 };
  expect(readEntry(signEnvelope(signerFrom(room.host.seed), toJson(body)))).toBe(null);
});

test('a host who was voted out while away, and played on with one friend, follows the others once they have a new game', async () => {
  const room = await clubAt(1, 7);
  const [former, friend, successor, ...others] = room.phones;
  await room.only(successor, ...others);
  await elect(successor, others);
  await playOn(room, 2);
  await room.only(former, friend);
  await playOn(room);
  await room.reunite();
  expect(room.phones.map(({ view, ledger }) => [view.round, ledger.host])).toEqual(
    room.phones.map(() => [3, successor.key]),
  );
});
