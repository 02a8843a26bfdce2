import { openRoom } from '../../src/client/open-room';
import { randomBytes } from '../../src/crypto/bytes';
import { signerFrom } from '../../src/crypto/keys';
import { RoomError } from '../../src/room/device/device';
import { admitAll } from '../../src/room/log/admission';
import { Ledger } from '../../src/room/ledger';
import { manualClock, savedRoom, testPlatform } from './platform';

class DiskError extends Error {}
const never = () => new Promise(() => undefined);

/** A real client on a phone that crashes, forgets its cache, and has a slow and failing disk. */
export class ChaosPhone {
  /** Its strict storage, and its carrier's cache. */
  kept = new Map();
  held = new Map();
  pins = [];
  /** The last milestone that it has shown, and the last that it had when its pins were stored. */
  shown = null;
  shownForGood = null;
  /** What it has saved as a host. */
  backups = [];
  /** What has come in this very instant, when the session may already be past looking. */
  justCame = new Set();
  /** Null while it is switched off. */
  session = null;
  /** A write that is under way. */
  writing = null;
  /** For how many more steps every write fails. */
  diskFullFor = 0;
  /** What the command that is running declares. */
  intent = null;
  isBusy = false;
  side = 0;

  constructor(world, name, { seed = randomBytes(32), install = '', secret = world.secret } = {}) {
    Object.assign(this, { world, name, seed, install, secret, key: signerFrom(seed).key, clockError: 0 });
  }

  async boot() {
    const { world, seed, install, secret, pins } = this;
    for (const [id, envelope] of this.kept) this.held.set(id, envelope);
    this.ledger = new Ledger(world.founder);
    this.waiting = [];
    // A command that was under way at the crash may have gone on to its next move since.
    this.intent = null;
    // What a crashed session still had queued must reach nothing.
    const life = (this.life = {});
    const isAlive = () => this.life === life;
    const platform = testPlatform({
      clock: manualClock(
        () => world.time + this.clockError,
        () => world.time,
      ),
      store: {
        keep: (envelopes) => (isAlive() ? this.keep(envelopes) : never()),
        keepPins: (pins) => (isAlive() ? this.keepPins(pins) : never()),
      },
      sync: {
        entries: () => [...this.held.values()],
        add: (envelopes) => envelopes.length > 0 && isAlive() && world.publish(this, envelopes),
        onEntries: (listener) => (this.onEntries = listener),
        isShared: (id) => world.phones.some((other) => other !== this && other.held.has(id)),
        collected: () => ({ mailbox: 'off', peer: true }),
        broadcast: (message) => isAlive() && world.broadcast(this, message),
        onBroadcast: (listener) => (this.onBroadcast = listener),
      },
    });
    const saved = savedRoom({ host: world.founder, seed, install, secrets: [secret], pins });
    const { session } = await openRoom(platform, saved, this.ledger);
    // Its first write may already have crashed it.
    if (!isAlive()) return session.stop();
    this.session = session;
    this.shown = this.shownForGood;
    world.lookout.sees(this);
  }

  /** A transaction is atomic, so a write that is cut short has happened in full or not at all. */
  crash(when) {
    const { world } = this;
    world.count(this.writing ? 'crashes during a write' : when);
    if (this.writing && world.chance(0.5)) this.writing.store();
    this.session?.stop();
    Object.assign(this, { session: null, life: null, writing: null, intent: null, isBusy: false });
    if (world.fault(0.4, 'caches lost')) {
      const share = world.chance(0.5) ? 0 : 0.7;
      this.held = new Map([...this.held].filter(() => world.chance(share)));
    }
  }

  keep(envelopes) {
    const { world, intent } = this;
    const signed = world.witness.signs(this, envelopes, intent);
    const store = () => {
      for (const envelope of envelopes) this.kept.set(envelope.id, envelope);
      signed();
    };
    // Results are few among the writes, and are where a crash could do the most harm.
    const risk = signed.isResult ? 0.08 : 0.004;
    if (this.diskFullFor > 0 || world.fault(2 * risk)) {
      world.count('failed writes');
      return Promise.reject(new DiskError());
    }
    if (world.fault(risk)) {
      this.crash('crashes before a write');
      return never();
    }
    if (world.fault(risk)) {
      store();
      this.crash('crashes after a write');
      return never();
    }
    if (world.fault(0.03 + risk)) return new Promise((done) => (this.writing = { store, done }));
    store();
    return Promise.resolve();
  }

  async keepPins(pins) {
    if (this.diskFullFor > 0) throw new DiskError();
    Object.assign(this, { pins, shownForGood: this.shown });
  }

  /** One step of the phone's own life. */
  live() {
    const { world, writing } = this;
    if (!this.session) return world.fault(0.4) ? undefined : this.boot();
    const { trouble } = this.session;
    if (trouble && !(trouble instanceof DiskError)) throw trouble;
    if (world.fault(writing ? 0.2 : 0.004)) return this.crash('crashes at rest');
    if (writing) {
      this.writing = null;
      writing.store();
      writing.done();
    }
    this.diskFullFor = world.fault(0.005) ? 1 + world.dice.roll(8) : Math.max(0, this.diskFullFor - 1);
    this.session.tick();
  }

  /** Takes what its admission lets in. The rest waits, as it does in the real intake. */
  receive(envelopes) {
    const unheld = new Map(
      [...this.waiting, ...envelopes].filter(({ id }) => !this.held.has(id)).map((one) => [one.id, one]),
    );
    admitAll(this.ledger.admission, [...unheld.values()], (batch) => this.insert(batch));
    this.waiting = [...unheld.values()].filter(({ id }) => !this.held.has(id));
  }

  insert(envelopes) {
    const fresh = envelopes.filter((envelope) => !this.held.has(envelope.id) && this.ledger.admits(envelope));
    for (const envelope of fresh) this.held.set(envelope.id, envelope);
    for (const { id } of fresh) this.justCame.add(id);
    if (fresh.length > 0) this.onEntries(fresh);
    this.world.lookout.sees(this);
  }

  /** Taps. It is not awaited: a phone that crashes never answers. */
  taps(role, command, sharer = null) {
    const { life } = this;
    this.isBusy = true;
    this.session[role](command, sharer)
      .catch((error) => error instanceof RoomError || error instanceof DiskError || this.world.errors.push(error))
      .finally(() => this.life === life && (this.isBusy = false));
  }
}
