import { setImmediate } from 'node:timers/promises';
import { randomBytes } from '../../src/crypto/bytes';
import { draw, shuffle } from '../../src/engine/core';
import { Lookout } from './chaos-lookout';
import { ChaosPhone } from './chaos-phone';
import { Witness } from './chaos-witness';

const STEP_MS = 4000;

/** A small generator (mulberry32): the world rolls far too often for the game's own dice. */
function quickDice(seed) {
  const next = () => {
    let mixed = (seed = (seed + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { next, roll: (faces) => Math.floor(next() * faces) };
}

/** Phones on a network that drops, repeats, delays and splits. Time goes in steps, and only `step` moves it. */
export class ChaosWorld {
  // Two days before Europe's clocks go forward.
  time = Date.UTC(2027, 2, 26, 9);
  steps = 0;
  /** While it is set, nothing goes wrong. */
  isCalm = false;
  packets = [];
  counts = {};
  errors = [];
  witness = new Witness(this.errors);
  lookout = new Lookout(this);
  secret = randomBytes(16);

  constructor(seed) {
    this.dice = quickDice(Math.imul(seed, 0x9e3779b1));
    this.loss = draw(this.dice, [0.05, 0.2, 0.4]);
    /** A third of the games keep one host and their seats throughout. */
    this.hasUpsets = seed % 3 !== 0;
    this.hasDealer = seed % 7 >= 5;
    this.hasSharer = seed % 7 === 4;
    this.hasMaster = seed % 8 === 5;
  }

  seat(players) {
    this.phones = Array.from({ length: players }, (_, i) => new ChaosPhone(this, `Player ${i}`));
    Object.assign(this, { players, founder: this.phones[0].key });
    for (const guest of this.phones.slice(1)) guest.clockError = draw(this.dice, [0, 0, 0, -7e6, 4e4, 9e7]);
  }

  addDealer() {
    this.phones.push(Object.assign(new ChaosPhone(this, 'Dealer'), { isDealer: true }));
  }

  chance(share) {
    return this.dice.next() < share;
  }

  fault(share, name) {
    const happens = !this.isCalm && this.chance(share);
    if (happens && name) this.count(name);
    return happens;
  }

  upset(share, name) {
    return this.hasUpsets && this.fault(share, name);
  }

  count(name, by = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + by;
  }

  reachableFrom(phone) {
    return this.phones.filter((other) => other !== phone && other.session && other.side === phone.side);
  }

  send(to, deliver) {
    if (this.fault(this.loss, 'packets dropped')) return;
    for (let copies = this.fault(0.1, 'packets repeated') ? 2 : 1; copies > 0; copies--) {
      const delay = this.fault(0.2, 'packets delayed') ? 1 + this.dice.roll(this.chance(0.1) ? 40 : 4) : 0;
      this.packets.push({ to, deliver, due: this.steps + delay });
    }
  }

  publish(from, envelopes) {
    this.witness.leaves(envelopes);
    from.insert(envelopes);
    for (const to of this.reachableFrom(from)) this.send(to, () => to.receive(envelopes));
  }

  broadcast(from, message) {
    for (const to of this.reachableFrom(from)) this.send(to, () => to.onBroadcast(message));
  }

  /** What a carrier does on meeting a peer: it sends what the peer lacks. Here that comes in any order, and in parts. */
  catchUp(from, to) {
    const lacking = shuffle(
      this.dice,
      [...from.held.values()].filter(({ id }) => !to.held.has(id)),
    );
    while (lacking.length > 0) {
      const batch = lacking.splice(0, 1 + this.dice.roll(lacking.length + 4));
      this.send(to, () => to.receive(batch));
    }
  }

  async step() {
    this.steps++;
    this.time += STEP_MS;
    const linked = this.phones.filter(({ cutOffUntil = 0 }) => cutOffUntil < this.steps);
    if (this.fault(0.03, 'partitions')) for (const phone of linked) phone.side = this.dice.roll(3);
    else if (!this.fault(this.hasUpsets ? 0.9 : 0.8)) for (const phone of linked) phone.side = 0;

    for (const phone of this.phones) {
      const booting = phone.live();
      if (booting) await booting;
    }
    for (const phone of this.phones) {
      const peers = phone.session ? this.reachableFrom(phone) : [];
      if (peers.length > 0) this.catchUp(draw(this.dice, peers), phone);
    }
    // Twice, so that an answer can come within the step.
    await this.deliver();
    await this.deliver();
    if (this.errors.length > 0) throw this.errors[0];
  }

  async deliver() {
    const due = this.packets.filter((packet) => packet.due <= this.steps);
    this.packets = this.packets.filter((packet) => packet.due > this.steps);
    for (const { to, deliver } of shuffle(this.dice, due)) {
      if (to.session) deliver();
      // Lets a packet land in the middle of a session's work.
      if (this.chance(0.3)) await null;
    }
    // Nothing in a session waits for anything but promises, so by then all that can run has run.
    await setImmediate();
    for (const phone of this.phones) phone.justCame.clear();
  }

  /** Ends the faults, and runs until every phone holds all that it would take and has nothing left to write. */
  async heal() {
    this.isCalm = true;
    const lacks = ({ held, ledger }) =>
      [...this.witness.stored.values()].some(
        ({ id, envelope }) => !held.has(id) && ledger.admission.judge(envelope) === 'now',
      );
    const isLevel = (phone) => phone.session && !phone.writing && !phone.diskFullFor && !lacks(phone);
    for (let quiet = 0, left = 100; quiet < 2; left--) {
      if (left === 0) throw new Error('The phones never come to hold the same entries');
      await this.step();
      quiet = this.phones.every(isLevel) ? quiet + 1 : 0;
    }
  }
}
