// A Cabin of sixteen real sessions in which people take their time. They share one ledger, so an entry is seen as it is made.
import { botFor } from '../../src/bots';
import { openRoom } from '../../src/client/open-room';
import { randomBytes } from '../../src/crypto/bytes';
import { boxFrom, signerFrom } from '../../src/crypto/keys';
import { cabin } from '../../src/engine/cabin';
import { openingState } from '../../src/engine/cabin/deal';
import { draw, shuffle } from '../../src/engine/core';
import { defaultTerms } from '../../src/room/host/terms';
import { Ledger } from '../../src/room/ledger';
import { Reader } from '../../src/room/player/reader';
import { openPhase, seatOf } from '../../src/room/record/record';
import { diceOf } from '../engine/dice';
import { randomMove } from '../engine/random-play';
import { loadedModules } from '../../src/room/session/loaded-modules';
import { manualClock, savedRoom, testPlatform } from '../support/platform';

export const PEOPLE = 10;
const SECRET = new Uint8Array(16);
/** The clone's seat and its cloner's. The people sit first, and then six bots. */
const CLONES = {
  'a person’s clone of a person': [0, 2],
  'a bot’s clone of a person': [1, 12],
  'a person’s clone of a bot': [10, 3],
  'a bot’s clone of a bot': [11, 13],
};
const clonerOf = (seat) => Object.values(CLONES).find(([clone]) => clone === seat)?.[1];

/**
 * The game opens with its clones made, and about half of the others have something to do at night. Nights and days then
 * follow each other and change nothing.
 */
const game = {
  ...cabin,
  deal(setup, players, dice) {
    const roles = ['classmate', 'classmate', 'classmate', 'blonde', 'headman', 'actress'];
    const hands = Array.from({ length: players }, (_, seat) => ({
      role: draw(dice, roles),
      side: seat === 2 || seat === 12 ? 'baddies' : 'graduates',
    }));
    const state = openingState(setup, hands);
    for (const [seat, cloner] of Object.values(CLONES))
      Object.assign(state.characters[seat], { life: 'clone', cloner });
    return state;
  },
  resolve: (state) => {
    const { kind, number } = state.phase;
    const phase = kind === 'night' ? { kind: 'day', number } : { kind: 'night', number: number + 1 };
    return { state: { ...state, phase }, events: [] };
  },
};

export class TimedTable {
  time = Date.UTC(2027, 0, 10, 0, 30);
  arrivals = new Map();

  constructor(number, pace) {
    this.dice = diceOf(`timed table ${number}`);
    this.pace = pace;
    this.phones = Array.from({ length: PEOPLE + 1 }, () => ({ seed: randomBytes(32), session: null }));
    this.host = this.phones[PEOPLE];
    this.founder = signerFrom(this.host.seed).key;
    this.ledger = new Ledger(this.founder);
  }

  async open(phone) {
    const platform = testPlatform({
      clock: manualClock(() => this.time),
      modules: loadedModules([game], botFor),
      sync: {
        add: (envelopes) => envelopes.forEach(({ id }) => this.arrivals.has(id) || this.arrivals.set(id, this.time)),
        collected: () => ({ mailbox: 'pending', peer: true }),
      },
    });
    const saved = savedRoom({ host: this.founder, seed: phone.seed, secrets: [SECRET] });
    phone.session ??= (await openRoom(platform, saved, this.ledger)).session;
  }

  close(phone) {
    phone.session?.stop();
    phone.session = null;
  }

  /** The host goes last, so what is declared in a second is answered in it. */
  async tick() {
    for (const { session } of this.phones) {
      session?.tick();
      await session?.idle();
    }
  }

  get phase() {
    return openPhase(this.ledger.record.rounds[0]);
  }

  async deal() {
    const { host, phones, pace } = this;
    const setup = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };
    for (const phone of phones) await this.open(phone);
    await host.session.asHost((it) =>
      it.configure((same) => same, { ...defaultTerms(game), setup, ...(pace && { pace }) }),
    );
    for (const [i, { session }] of phones.entries()) {
      await session.asPlayer((player) => player.join(`Person ${i}`, i < PEOPLE));
      await this.tick();
    }
    await host.session.asHost((it) => it.lodge([...'ABCDEF'], true));
    await host.session.asHost((it) => it.start());
    while (!this.phase) await this.tick();
    return this;
  }

  between(least, most) {
    return least + this.dice.roll(Math.floor(most) - least + 1);
  }

  /** What a person does, as [second, command]. They take as long whether or not they act. */
  tapsOf(seat, patience) {
    const { dice, phase } = this;
    const index = phase.result.phase;
    const { ledger, phones } = this;
    const { seed } = phones[seat];
    const hand = new Reader({ ledger, seed, signer: signerFrom(seed), box: boxFrom(seed) }).hand(phase);
    const [own, clone] = [true, false].map((isOwn) => hand.voices.find((voice) => (voice.seat === seat) === isOwn));
    if (!own || !phase.result.turn.awaited.includes(seat)) return [];
    const votes = ({ seat: voice, menu }, at) =>
      menu.ballot.length > 0 ? [[at, (player) => player.declare(index, voice, { vote: draw(dice, menu.ballot) })]] : [];
    const offers = own.menu.actions.filter(({ unavailable }) => !unavailable);

    const pause = () => this.between(4, 15) + (dice.roll(2) ? 0 : this.between(0, patience / 3));
    const [voteAt, cloneAt] = [pause(), clone ? pause() : 0];
    const isLate = dice.roll(2) === 0;
    const actAt = voteAt + (isLate ? this.between(10, patience / 2) : this.between(4, 25));
    const readyAt = Math.max(actAt, cloneAt) + (dice.roll(3) ? this.between(1, 4) : this.between(5, patience / 6));
    const act = (player) => player.declare(index, seat, randomMove(draw(dice, offers), dice));
    return [
      ...votes(own, voteAt),
      ...(clone && clone.seat < PEOPLE ? votes(clone, cloneAt) : []),
      ...(offers.length > 0 && (own.menu.ballot.length > 0 || dice.roll(2)) ? [[actAt, act]] : []),
      ...(!this.pace && dice.roll(10) ? [[readyAt, (player) => player.getReady(index, seat)]] : []),
    ];
  }

  play() {
    return this.pace ? this.playClassic() : this.playLive();
  }

  /** Everyone is at the table, until all are ready or the time is up. */
  async playLive() {
    const { phase, time } = this;
    const length = (phase.result.deadline - time) / 1000;
    // The whole table is quicker in some phases than in others.
    const patience = (length * this.between(60, 130)) / 100;
    const taps = this.phones.slice(0, PEOPLE).map((_, seat) => this.tapsOf(seat, patience));
    for (let second = 0; second < length && this.phase === phase; second++) {
      this.time = time + second * 1000;
      for (const [seat, own] of taps.entries())
        for (const [at, tap] of own) if (at === second) await this.phones[seat].session.asPlayer(tap);
      await this.tick();
    }
    return this.end(phase, time, length);
  }

  /** Each player comes online a few times, loading the page afresh, and moves on any one of those visits. So does the host. */
  async playClassic() {
    const { phase, time, phones, host } = this;
    const length = Math.floor((phase.result.deadline - time) / 1000);
    const visits = phones.flatMap((phone, seat) => {
      const starts = Array.from({ length: this.between(1, 6) }, () => this.between(60, length - 200));
      const [first, ...rest] = shuffle(this.dice, starts);
      const taps = phone === host ? [] : this.tapsOf(seat, 60);
      const short = rest.map((start) => ({ phone, start, stay: this.between(10, 90), taps: [] }));
      return [{ phone, start: first, stay: this.between(70, 100), taps }, ...short];
    });
    visits.push({ phone: host, start: 0, stay: 30, taps: [] });
    for (const phone of phones) this.close(phone);
    for (const { phone, start, stay, taps } of visits.sort((a, b) => a.start - b.start)) {
      this.time = Math.max(this.time, time + start * 1000);
      await this.open(phone);
      for (let second = 0; second < stay; second++, this.time += 1000) {
        for (const [at, tap] of taps) if (at === second) await phone.session.asPlayer(tap);
        await this.tick();
      }
      this.close(phone);
    }
    this.time = Math.max(this.time, phase.result.deadline);
    await this.open(host);
    return this.end(phase, time, length);
  }

  skip() {
    return this.host.session.asHost((it) => it.endPhase(this.phase.result.phase));
  }

  /** What the table saw of each seat, and the truth. */
  async end(phase, opened, length) {
    if (this.phase === phase) await this.skip();
    const seats = phase.result.seatKeys.map(() => ({ blanks: [], ballots: [], readies: [] }));
    for (const { declaration, vote, ready } of phase.receipts) {
      const { seat } = seatOf(phase, this.ledger.get(declaration).signer);
      const kind = ready !== undefined ? 'readies' : vote !== undefined ? 'ballots' : 'blanks';
      seats[seat][kind].push((this.arrivals.get(declaration) - opened) / 1000);
    }
    const { queue } = this.host.session.hosting.host.context.referee.standing(phase);
    const truths = phase.result.turn.awaited.map((seat) => ({
      seat,
      isClone: clonerOf(seat) !== undefined,
      hasActed: queue.some((one) => one.seat === seat && 'do' in one.move),
    }));
    return { seats, truths, length, kind: phase.result.turn.phase.kind };
  }
}
