// Real clients over the real mesh, intake and admission. Only the channels and the clock are the test's.
import { expect, vi } from 'vitest';
import { openRoom } from '../../src/client/open-room';
import { randomBytes } from '../../src/crypto/bytes';
import { signerFrom } from '../../src/crypto/keys';
import { GAMES } from '../../src/engine/games';
import { defaultTerms } from '../../src/room/host/terms';
import { openPhase } from '../../src/room/record/record';
import { batches, encodeUpdate } from '../../src/sync/doc/updates';
import { toFrames } from '../../src/sync/mesh/frames';
import { randomId } from '../../src/sync/mesh/mesh';
import { encodeMessage } from '../../src/sync/mesh/messages';
import { HEARTBEAT_INTERVAL } from '../../src/sync/mesh/neighbour';
import { connect, device, wire } from '../sync/support/wires';
import { signEntry } from '../support/sign-entry';
import { localSync } from '../../src/sync/local';
import { manualClock, savedRoom, testPlatform } from '../support/platform';

/** Small, so that a short flood overflows it. */
const WAITING_BYTES = 100_000;

export const freshKey = () => signerFrom(randomBytes(32));

class Phone {
  async open(room, seed) {
    Object.assign(this, { room, signer: signerFrom(seed) });
    const connect = async ({ admission }) => {
      const { mesh, store } = Object.assign(this, device({ admission, limits: { waitingBytes: WAITING_BYTES } }));
      const { add, isShared, broadcast, onBroadcast } = mesh;
      return {
        ...localSync(),
        add,
        isShared,
        broadcast,
        onBroadcast,
        entries: store.entries,
        onEntries: store.onEntries,
      };
    };
    const secrets = [room.phones[0]?.view.access.secret ?? randomBytes(16)];
    const saved = savedRoom({ host: room.founder ?? this.signer.key, seed, secrets });
    const { session, ledger } = await openRoom(testPlatform({ connect, clock: manualClock(() => Date.now()) }), saved);
    return Object.assign(this, { session, ledger });
  }

  get view() {
    return this.session.view();
  }

  get now() {
    return this.view.stage.play.now;
  }

  get seat() {
    return this.view.stage.play.seat;
  }

  get phase() {
    return openPhase(this.ledger.record.rounds.at(-1));
  }

  /** The keys that the open phase gave it. */
  get hand() {
    return this.session.reader.hand(this.phase);
  }

  async does(command) {
    await this.session.asPlayer(command);
    await this.room.settle();
  }

  async commands(command) {
    await this.session.asHost(command);
    await this.room.settle();
  }

  declares(move) {
    return this.does((player) => player.declare(this.now.index, this.seat, move));
  }

  /** How many of these entries it has kept. */
  keeps(entries) {
    return entries.filter(({ id }) => this.store.has(id)).length;
  }
}

export class WiredRoom {
  phones = [];

  static async open() {
    const room = new WiredRoom();
    room.host = await room.add();
    room.founder = room.host.signer.key;
    return room;
  }

  async add(neighbours = this.phones) {
    const phone = await new Phone().open(this, randomBytes(32));
    for (const other of neighbours) connect(phone, other);
    this.phones.push(phone);
    return phone;
  }

  async join(name, plays = true) {
    const phone = await this.add();
    await phone.does((player) => player.join(name, plays));
    return phone;
  }

  /** Lets everything that is under way finish, with the clock standing still. */
  async settle() {
    const held = () => this.phones.reduce((sum, { store }) => sum + store.size().entries, 0);
    for (let before = -1; before !== held();) {
      before = held();
      await vi.advanceTimersByTimeAsync(0);
      await Promise.all(this.phones.map(({ session }) => session.idle()));
    }
  }

  async heartbeats(count) {
    await vi.advanceTimersByTimeAsync(count * HEARTBEAT_INTERVAL);
    await this.settle();
  }

  endPhase() {
    return this.host.commands((host) => host.endPhase(this.host.now.index));
  }

  /** An entry of this room's open phase, unless `fields` say otherwise. */
  sign(signer, fields) {
    const { room, record } = this.host.ledger;
    return signEntry(signer, {
      room,
      round: record.rounds.length - 1,
      phase: this.host.phase?.result.phase,
      ...fields,
    });
  }

  /** Sends frames as they are, each phone's over a link of its own. */
  async sendFrames(frames, to = this.phones) {
    for (const phone of to) {
      const [near] = wire();
      const peer = randomId();
      phone.mesh.attach(peer, near);
      for (const frame of frames) near.listener.frame(frame);
      await this.settle();
      phone.mesh.detach(peer);
    }
  }

  send(header, bodies, to) {
    return this.sendFrames(
      bodies.flatMap((body) => toFrames(encodeMessage(header, body))),
      to,
    );
  }

  push(entries, to) {
    return this.send(
      { type: 'push', covered: [] },
      [...batches(entries)].map((batch) => encodeUpdate(batch)),
      to,
    );
  }
}

/** Forest Fuss on its first day. `ann` has voted against `pest`, who is about to misbehave. */
export async function firstDay() {
  const room = await WiredRoom.open();
  const setup = { specials: { wolf: 1, fox: 0, beaver: 0, mole: 0 }, revealRoles: false };
  await room.host.commands((host) =>
    host.configure((same) => same, { ...defaultTerms(GAMES.find(({ id }) => id === 'forest')), setup }),
  );
  await room.host.does((player) => player.join('Host', true));
  for (const name of ['Ann', 'Bob', 'Cy', 'Di', 'Ed']) await room.join(name);
  await room.host.commands((host) => host.start());
  await room.endPhase();
  const [pest, ann, bob] = room.phones.slice(1).filter(({ now }) => now.view.role === 'hare');
  await ann.declares({ vote: pest.seat });
  await ann.does((player) => player.say(ann.seat, 'before'));
  return Object.assign(room, { pest, ann, bob, before: room.host.store.entries() });
}

/** Nothing of `firstDay` is lost, an honest line and ballot still count, and every phone sees the pest exiled. */
export async function expectUnharmed(room) {
  const { pest, ann, bob, host, before } = room;
  const { seat: exile } = pest;
  await bob.does((player) => player.say(bob.seat, 'after'));
  await bob.declares({ vote: exile });
  expect(bob.now.voices[0].ballot.last.progress).toBe('accepted');
  await room.endPhase();
  await room.heartbeats(18);

  const dayOf = ({ view }) => {
    const { ballots, chat } = view.stage.play.phases[1];
    return { ballots, chat: chat.map(({ by, text }) => [by, text]) };
  };
  const { ballots, chat } = dayOf(host);
  expect(ballots).toEqual([ann, bob].map(({ seat }) => ({ seat, vote: exile })));
  expect(chat.filter(([by]) => by !== exile)).toEqual([
    [ann.seat, 'before'],
    [bob.seat, 'after'],
  ]);
  for (const phone of room.phones.filter((one) => one !== pest)) {
    expect(dayOf(phone)).toEqual({ ballots, chat });
    expect(phone.now).toMatchObject({ index: 2, news: [{ type: 'ballots' }, { type: 'exiled', who: exile }] });
    expect([phone.ledger.record.head, phone.view.fork, phone.session.trouble]).toEqual([
      host.ledger.record.head,
      null,
      null,
    ]);
    expect(before.every(({ id, bytes }) => Buffer.from(bytes).equals(phone.store.get(id).bytes))).toBe(true);
  }
}
