// The released entry points, called by their released paths and with their released arguments.
import { expect, onTestFinished, test, vi } from 'vitest';
import { botFor } from '../../src/bots';
import { randomBytes } from '../../src/crypto/bytes';
import { seededDice } from '../../src/crypto/dice';
import { signerFrom } from '../../src/crypto/keys';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { readGameFile, writeGameFile } from '../../src/room/codes/game-file';
import { defaultTerms } from '../../src/room/host/terms';
import { Ledger } from '../../src/room/ledger';
import { readLink } from '../../src/room/link';
import { Session } from '../../src/room/session';
import { openSync } from '../../src/sync';

// A site with no relays, in place of a browser. The page in test/browser/harness calls `openSync` in a real one.
vi.mock('../../src/sync/environments/browser', () => ({
  browserEnvironment: () => ({
    siteUrl: 'http://127.0.0.1/',
    loadNetwork: async () => ({ relays: [], iceServers: [] }),
    timeAtSite: async () => Date.now(),
  }),
}));

/** A carrier with only the methods of the first release. */
class FirstCarrier {
  constructor(all) {
    this.all = all;
    all.push(this);
  }
  entries = () => [];
  add(entries) {
    for (const carrier of this.all) carrier.take(entries);
  }
  onEntries(listener) {
    this.take = listener;
  }
  isShared() {
    return this.all.length > 1;
  }
  collected() {
    return { mailbox: 'off', peer: true };
  }
  shout(message) {
    for (const carrier of this.all) if (carrier !== this) carrier.hear(message);
  }
  onShout(listener) {
    this.hear = listener;
  }
}

test('two sessions that are assembled by hand play a game whose file verifies', async () => {
  const [carriers, kept, seeds] = [[], [], [randomBytes(32), randomBytes(32)]];
  const ledgers = seeds.map(() => new Ledger(signerFrom(seeds[0]).key));
  const [host, guest] = seeds.map(
    (seed, i) =>
      new Session({
        ledger: ledgers[i],
        seed,
        games: GAMES,
        botFor,
        carrier: new FirstCarrier(carriers),
        keeper: { keep: async (entries) => void kept.push(...entries) },
        clock: Date.now,
        onChange() {},
      }),
  );
  const play = () => guest.view().stage.play;
  await host.asHost((it) => it.configure((same) => same, defaultTerms(GAMES[0])));
  await host.asPlayer((player) => player.join('Host', true));
  await guest.asPlayer((player) => player.join('Guest', true));
  await host.idle();
  await host.asHost((it) => it.lodge(['Ann', 'Bob', 'Cy'], true));
  await host.asHost((it) => it.start());
  await expect.poll(play, { timeout: 30_000 }).toBeDefined();
  while (!play().now.turn.winner) await host.asHost((it) => it.endPhase(play().now.index));
  await host.idle();

  await expect.poll(() => guest.view().hostOnline, { timeout: 30_000 }).toBe(true);
  expect(ledgers[1].gate.judge(kept.at(-1))).toBe('now');
  const file = await readGameFile(writeGameFile(play().evidence()));
  expect((await audit(file, GAMES)).status).toBe('verified');
});

test('what openSync gives carries a session, and takes former settings and secrets', async () => {
  const [seed, secret] = [randomBytes(32), randomBytes(16)];
  const ledger = new Ledger(signerFrom(seed).key);
  const settings = { relays: [], iceServers: [], mailbox: true };
  const carrier = await openSync({ room: ledger.room, secret, settings, gate: ledger.gate, cache: false });
  onTestFinished(carrier.close);
  const keeper = { async keep() {} };
  const session = new Session({ ledger, seed, games: GAMES, botFor, carrier, keeper, clock: Date.now, onChange() {} });
  await session.asHost((it) => it.configure((same) => same, defaultTerms(GAMES[0])));
  await session.idle();

  const farewell = carrier.entries().map(({ id }) => id);
  carrier.configure(settings, [{ ...settings, mailbox: false, farewell }]);
  carrier.rekey(randomBytes(16), [{ secret, farewell }]);
  expect([session.trouble, farewell]).toEqual([null, [...ledger.record.chain]]);
});

test('links and dice are read as before', () => {
  expect(readLink('no link here')).toBe('no-link');
  const dice = seededDice(new Uint8Array(32));
  expect([dice.roll(1000), dice.roll(1000)]).toEqual([120, 469]);
});
