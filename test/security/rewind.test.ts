// A game never goes back: not for a backup, nor for a former host. Honest races still end with one host.
import { describe, expect } from 'vitest';
import { randomBytes } from '../../src/crypto/bytes';
import { signerFrom } from '../../src/crypto/keys';
import { Ledger } from '../../src/room/ledger';
import { fragmentOf, readLink } from '../../src/room/link';
import { DEFAULT_NETWORK } from '../../src/room/wire/network';
import { Lookout } from '../support/chaos-lookout';
import { elect, handOver } from '../support/club';
import { dealt, forestAt, lobby } from '../support/memory-room';
import { signEntry } from '../support/sign-entry';
import { seededTest as test } from './seeded';

const CLASSIC = { game: 'cabin', pace: { kind: 'classic', zone: 'UTC' } };
const distinct = (values) => [...new Set(values)];
const phasesOf = (phones) => distinct(phones.map(({ now }) => now.index));
const hostsOf = (phones) => distinct(phones.map(({ ledger }) => ledger.host));

describe('a playing host’s stale backup', () => {
  test('that took over offline winds no phone back, and steps down', async () => {
    const room = await dealt(8, CLASSIC);
    const { backup } = room.host;
    await room.host.endsPhases(15);
    const copy = await room.restore(backup);
    await copy.takesOver();
    await room.wait(30);
    await room.reunite();
    expect(phasesOf(room.phones)).toEqual([15]);
    expect([room.host.view.isHost, copy.view.isHost]).toEqual([true, false]);
  });

  test('that a sleeping player followed further than the real game brings only that player back', async () => {
    const room = await dealt(8, CLASSIC);
    const [, sleeper, ...awake] = room.phones;
    const copy = await room.restore(room.host.backup);
    await room.only(room.host, ...awake);
    await room.host.endsPhases(3);
    const { head } = room.host.ledger.record;
    await room.only(copy, sleeper);
    await copy.takesOver();
    await copy.endsPhases(6);
    expect(sleeper.now.index).toBe(6);

    // With its cache lost and only its durable store left, it is sent the other branch first.
    const [forgetful] = awake;
    await forgetful.restart({ cache: false });
    await room.only(copy, sleeper, forgetful);
    forgetful.receive([...room.host.held.values()]);
    expect(forgetful.ledger.record.chain.has(head)).toBe(true);

    await room.reunite();
    expect(phasesOf(room.phones)).toEqual([3]);
    expect(room.phones.filter(({ view }) => view.isHost)).toEqual([room.host]);
  });

  test('that one sleeping player met first takes nobody with it, though the rest have older apps and never vote', async () => {
    const room = await dealt(5);
    const [host, sleeper, ...older] = room.phones;
    const copy = await room.restore(host.backup);
    await room.only(host, ...older);
    await host.endsPhases(3);
    await room.only(copy, sleeper);
    await copy.takesOver();
    await room.only(host, copy, sleeper);
    expect([phasesOf(room.phones), host.view.isHost]).toEqual([[3], true]);
  });

  test('takes no seat from people who have since taken over from bots', async () => {
    const room = await lobby(1);
    await room.host.commands((host) => host.lodge([...'ABCDEFGHI'], true));
    await room.host.commands((host) => host.start());
    const copy = await room.restore(room.host.backup);
    const guest = await room.join('Late');
    await room.host.commands((host) => host.handSeat(1, guest.key));
    await room.host.endsPhases(1);
    await copy.takesOver();
    await copy.endsPhases(3);
    await room.reunite();
    expect([guest.seat, guest.now.index]).toEqual([1, 1]);
  });

  test('doesn’t undo a former host’s removal, however often it is restored', async () => {
    const room = await forestAt(0);
    const [former, successor, ...guests] = room.phones;
    let { backup } = former;
    await handOver(former, successor);
    await guests[0].declares({ do: guests[0].now.voices[0].menu.actions[0].do, on: successor.seat });
    await successor.commands((host) => host.remove(former.key));
    former.online = false;
    let copy;
    for (let times = 0; times < 2; times++) {
      copy = await room.restore(backup);
      await copy.takesOver();
      ({ backup } = copy);
    }
    await room.wait(30);
    await room.only(copy, successor, ...guests);
    expect(hostsOf([successor, ...guests])).toEqual([successor.key]);
    expect(distinct(guests.map(({ ledger }) => ledger.record.removed.join()))).toEqual([former.key]);
  });
});

/** A branch from the very start of the room, on which made-up players elect each other and then the first host. */
function forgedBranch(room, { puppets: count = 2, votes = false } = {}) {
  const { ledger, seed } = room.host;
  const [own, ...puppets] = [seed, ...Array.from({ length: count }, () => randomBytes(32))].map((one) =>
    signerFrom(one),
  );
  const { lobby, table, phases } = ledger.record.rounds[0];
  const bodyOf = ({ id, signer, envelope, ...body }) => body;
  const entries = [];
  const sign = (by, draft) => entries[entries.push(signEntry(by, { room: ledger.room, round: 0, ...draft })) - 1].id;
  let head = null;
  const link = (by, draft) => (head = sign(by, { ...draft, prev: head }));
  const endorse = (by, fields) => sign(by, { kind: 'endorse', head, install: '', share: null, ...fields });

  const people = puppets.map(({ key }) => ({ key, box: key, name: 'Puppet' }));
  link(own, { ...bodyOf(lobby), starting: true });
  link(own, { kind: 'roster', members: people.map((one) => ({ ...one, plays: true, order: 1 })), removed: [] });
  link(own, { ...bodyOf(table), seats: people.map((one) => ({ ...one, commitment: null })) });
  const result = link(own, bodyOf(phases[0].result));
  for (const [i, successor] of [puppets[0], own].entries()) {
    const endorsements = puppets.map((by) => endorse(by, { term: i + 1, result, candidate: successor.key }));
    link(successor, { kind: 'succession', host: { key: successor.key, install: 'x' }, endorsements, secret: null });
  }
  for (const by of votes ? puppets : [])
    endorse(by, { term: 1, result: 'following'.padEnd(43, 'A'), candidate: own.key });
  return entries;
}

describe.each([
  ['handed the room over', (room) => handOver(room.host, room.phones[1])],
  [
    'was voted out',
    async (room) => {
      room.host.online = false;
      await elect(room.phones[1], room.phones.slice(2, 4));
      await room.reunite();
    },
  ],
])('a former host that %s', (how, changeHost) => {
  test(`can’t take it back with made-up voters, after a reload either, and a newcomer isn’t fooled: ${how}`, async () => {
    const room = await dealt(5);
    const successor = room.phones[1];
    await changeHost(room);
    const forged = forgedBranch(room);
    for (const phone of room.phones) phone.receive(forged);
    await room.settle();
    expect(hostsOf(room.phones)).toEqual([successor.key]);

    for (const [i, phone] of room.phones.entries()) await phone.restart({ cache: i % 2 === 0 });
    await room.settle();
    const newcomer = await room.join('Newcomer');
    expect([hostsOf(room.phones), newcomer.view.standing]).toEqual([[successor.key], 'member']);
  });

  test(`fools no one with more votes than the table has, given the link’s pin: ${how}`, async () => {
    const room = await dealt(5);
    const successor = room.phones[1];
    await changeHost(room);
    const forged = forgedBranch(room, { puppets: 9, votes: true });
    const link = fragmentOf({
      secret: room.secret,
      host: room.hostKey,
      network: DEFAULT_NETWORK,
      pin: successor.view.hosting.pin,
    });
    const [pinned, unpinned] = [await room.add('New link'), await room.add('Old link')];
    pinned.pins = [readLink(link).pin];
    await pinned.restart();
    for (const phone of room.phones) phone.receive(forged);
    await room.settle();
    expect(hostsOf(room.phones.slice(0, -1))).toEqual([successor.key]);
    // This shows that the forged branch is valid in itself.
    expect(unpinned.ledger.host).toBe(room.hostKey);
  });
});

test('the soak’s lookout lets a phone with no cache stray until its stored pin is back, and no longer', async () => {
  const room = await dealt(5);
  const [host, sleeper, forgetful, ...others] = room.phones;
  const copy = await room.restore(host.backup);
  await room.only(host, forgetful, ...others);
  await host.endsPhases(1);
  const early = [...host.held.values()];
  // What the lookout knows may be older than the pin, as it is for a member who was removed.
  forgetful.shown = forgetful.ledger.record.milestone;
  await host.endsPhases(1);
  await room.only(copy, sleeper);
  await copy.takesOver();
  await copy.endsPhases(1);

  const world = { errors: [], count: () => undefined };
  const lookout = Object.assign(new Lookout(world), { isElected: () => false });
  await forgetful.restart({ cache: false });
  for (const entries of [copy.held.values(), early, host.held.values()]) {
    forgetful.receive([...entries]);
    lookout.sees(forgetful);
  }
  expect([forgetful.now.index, world.errors]).toEqual([2, []]);

  forgetful.ledger.pin(copy.ledger.record.milestone);
  lookout.sees(forgetful);
  expect(world.errors).toHaveLength(1);
});

test('a majority that was once given can’t be used after its voters have played on', async () => {
  const room = await forestAt(1, { hostPlays: false, format: 1 });
  const [, successor, ...others] = room.phones;
  for (const phone of [successor, ...others]) await phone.inherits((it) => it.endorse(successor.key));
  successor.online = false;
  await room.host.endsPhases(2);
  await successor.takesOver();
  // Not even by a phone that has heard from none of the others since.
  others[0].receive([...successor.held.values()]);
  expect(others[0].now.index).toBe(3);
  await room.reunite();
  expect([phasesOf(room.phones), hostsOf(room.phones)]).toEqual([[3], [room.hostKey]]);

  // An older app follows the election all the same. It finds there a game that it doesn't have, and asks for an update.
  const [lost] = others[0].ledger.branches();
  expect(lost.filter(({ kind }) => kind === 'lobby')).toMatchObject([{ game: 'outvoted', round: 1 }]);
  const reader = new Ledger(room.hostKey);
  const shared = room.host.backup.filter(
    ({ id }) => !room.host.ledger.isAtOrAfter(id, lost[0].prev) || id === lost[0].prev,
  );
  reader.add([
    ...shared,
    ...[...lost[0].endorsements.map((id) => successor.ledger.get(id)), ...lost].map(({ envelope }) => envelope),
  ]);
  expect([reader.record.head, reader.record.rounds.length]).toEqual([lost.at(-1).id, 1]);
});

test('a substitute who was seated on a branch that lost sees only the seat that the other gives them', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const substitute = await room.join('Substitute', false);
  const copy = await room.restore(room.host.backup);
  const [wolf, hare] = [room.wolves[0].seat, room.hares[0].seat];
  await room.only(copy, substitute, room.mole);
  await copy.takesOver();
  await copy.commands((host) => host.handSeat(wolf, substitute.key));
  expect(substitute.play.phases[0].view.role).toBe('wolf');

  await room.only(room.host, ...room.wolves, ...room.hares);
  await room.host.commands((host) => host.handSeat(hare, substitute.key));
  await room.host.endsPhases(1);
  await room.reunite();
  expect(substitute.play.phases.map(({ view }) => view.role)).toEqual(['hare', 'hare', 'hare']);
});

describe('an honest race ends with one host:', () => {
  test('a handover against an election', async () => {
    const room = await dealt(5);
    const [host, elected, c, d, appointed] = room.phones;
    await room.only(host, appointed);
    await handOver(host, appointed);
    await appointed.endsPhases(1);
    await room.only(elected, c, d);
    await elect(elected, [c, d]);
    await room.reunite();
    expect([phasesOf(room.phones), hostsOf(room.phones)]).toEqual([[0], [elected.key]]);
  });

  test('an election by older apps, which don’t vote', async () => {
    const room = await dealt(5);
    const [host, ...rest] = room.phones;
    const [successor, ...backers] = rest.slice(0, 3);
    await room.only(host, rest[3]);
    await host.endsPhases(1);
    await room.only(successor, ...backers);
    await successor.inherits((it) => it.endorse(successor.key));
    for (const backer of backers) {
      await backer.session.asHeir((it) => it.endorse(successor.key));
      const { id, signer, envelope, ...body } = backer.ledger.find('endorse').at(-1);
      backer.online = false;
      successor.receive([signEntry(signerFrom(backer.seed), { ...body, install: '' })]);
    }
    await successor.takesOver();
    await room.only(successor, host, rest[3]);
    expect(hostsOf([host, rest[3]])).toEqual([successor.key]);
  });

  /** The host and a copy of it each play a phase with some of four guests. */
  async function split(withHost, withCopy) {
    const room = await dealt(5);
    const [host, ...guests] = room.phones;
    const copy = await room.restore(host.backup);
    const sides = [
      [host, ...guests.slice(0, withHost)],
      [copy, ...guests.slice(withHost, withHost + withCopy)],
    ];
    await room.only(...sides[0]);
    await host.endsPhases(1);
    await room.only(...sides[1]);
    await copy.takesOver();
    await copy.endsPhases(2);
    await room.only(...sides.flat());
    return { room, host, copy, sides };
  }

  test('a table split down the middle', async () => {
    const { room } = await split(2, 2);
    expect(phasesOf(room.phones)).toEqual([1]);
  });

  test('a table split with too few awake to settle it, once the rest wake', async () => {
    const { room, sides } = await split(1, 1);
    expect(sides.map(phasesOf)).toEqual([[1], [2]]);
    for (const { view } of sides.flat()) expect(view.hosting.split).toEqual({ here: 1, there: 1 });
    await room.reunite();
    expect(distinct(room.phones.map(({ ledger, view }) => `${ledger.record.head} ${view.hosting.split}`))).toHaveLength(
      1,
    );
  });

  test('or once someone chooses to join the others', async () => {
    const { sides, host } = await split(1, 1);
    await sides[1][1].inherits((it) => it.changeSides());
    expect(phasesOf(sides.flat())).toEqual([1]);
    expect(sides.flat().filter(({ view }) => view.isHost)).toEqual([host]);
  });

  test('a host that nobody follows closes nothing more meanwhile', async () => {
    const { room, host } = await split(0, 1);
    expect(host.view.hosting).toMatchObject({ hold: 'outnumbered', split: { here: 0, there: 1 } });
    await host.endsPhases(1);
    expect(host.now.index).toBe(1);
    await room.reunite();
    expect(phasesOf(room.phones)).toEqual([2]);
  });
});
