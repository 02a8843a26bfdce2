// A few of the seeded games under faults that `npm run soak` plays a thousand of.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomBytes } from '../../src/crypto/bytes';
import { boxFrom, signerFrom } from '../../src/crypto/keys';
import { Chain } from '../../src/room/log/chain';
import { Referee } from '../../src/room/host/referee';
import { Ledger } from '../../src/room/ledger';
import { readEntry } from '../../src/room/wire/entry';
import { chaosGame } from '../support/chaos';
import { withSeededCrypto } from '../support/chaos-crypto';
import { ChaosPhone } from '../support/chaos-phone';

afterEach(() => vi.restoreAllMocks());

test('through every fault, all phones agree and no accepted move is lost', async () => {
  const unmet = new Set([
    ...['caches lost', 'failed writes', 'crashes at rest'],
    ...['before', 'during', 'after'].map((when) => `crashes ${when} a write`),
    ...['packets delayed', 'packets dropped', 'packets repeated', 'partitions'],
    ...['games of cabin, classic', 'games of forest, live', 'games of mafia, live'],
    ...['games with a game master', 'games with a shared phone'],
    ...['hosts appointed', 'hosts moved', 'hosts elected', 'stale backups restored', 'seats handed over', 'removals'],
    ...['games that a dealer dealt', 'commands carried out', 'commands refused', 'organisers appointed'],
    ...['jumps of the host’s clock', 'branches that lost', 'phones that followed a majority back'],
  ]);
  // Any change to the protocol changes what a seed gives, so it plays on until every kind of fault has come up.
  for (let seed = 1; seed <= 40 && unmet.size > 0; seed++) {
    for (const name of Object.keys((await chaosGame(seed)).counts)) unmet.delete(name);
  }
  expect([...unmet]).toEqual([]);
});

test('the same seed gives the same run, down to the hash of its last entry', async () => {
  expect(await chaosGame(1)).toEqual(await chaosGame(1));
});

test('the stand-ins for tweetnacl give its very bytes', async () => {
  const [seed, other] = [randomBytes(32), boxFrom(randomBytes(32)).key];
  const outputs = () => [
    signerFrom(seed).key,
    signerFrom(seed).sign(seed),
    boxFrom(seed).key,
    boxFrom(seed).sharedWith(other),
  ];
  expect(await withSeededCrypto('any', outputs)).toEqual(outputs());
});

describe('a planted fault is caught', () => {
  /** It takes a certain turn of events for a fault to show, so it gets several games. */
  async function someGames() {
    for (const seed of [1, 2, 3, 4, 6, 7, 8, 9]) await chaosGame(seed);
  }

  test('a host that leaves an accepted move out of the result', async () => {
    const { standing } = Referee.prototype;
    vi.spyOn(Referee.prototype, 'standing').mockImplementation(function (phase) {
      const { queue, ...rest } = standing.call(this, phase);
      return { ...rest, queue: queue.slice(0, -1) };
    });
    await expect(someGames()).rejects.toThrow('what the replay does not give');
  });

  test('a host whose results are not kept for good', async () => {
    const { boot } = ChaosPhone.prototype;
    vi.spyOn(ChaosPhone.prototype, 'boot').mockImplementation(function () {
      for (const [id, envelope] of this.kept) if (readEntry(envelope).kind === 'result') this.kept.delete(id);
      boot.call(this);
    });
    await expect(someGames()).rejects.toThrow(/two results for one phase|forked its chain/);
  });

  test('phones that follow whoever took over last', async () => {
    vi.spyOn(Chain.prototype, 'choose').mockImplementation(function () {
      this.record = this.ends.toSorted((a, b) => b.term - a.term)[0];
    });
    await expect(someGames()).rejects.toThrow('went back behind a result');
  });

  test('a ledger that misses chat which comes in a batch', async () => {
    const { add } = Ledger.prototype;
    vi.spyOn(Ledger.prototype, 'add').mockImplementation(function (envelopes) {
      add.call(
        this,
        envelopes.filter((envelope, place) => place === 0 || readEntry(envelope).kind !== 'chat'),
      );
    });
    await expect(someGames()).rejects.toThrow('sees another game');
  });
});
