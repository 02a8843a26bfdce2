import { expect, test } from 'vitest';
import { createClock } from '../../../src/sync/relay/clock';
import { tryRelay } from '../../../src/sync/relay/trial';
import { memoryRelays, passUntil } from '../support/memory-relays';

async function verdictOn({ url }, hasMailbox = true) {
  let verdict;
  const clock = createClock(async () => Date.now());
  void tryRelay(url, hasMailbox, clock).then((fault) => (verdict = fault?.refusal?.cause ?? fault?.problem ?? 'fine'));
  await passUntil(() => verdict, 15_000);
  return verdict;
}

test.each([
  [null, 'fine'],
  ['loses-first-req', 'fine'],
  ['replays-ephemeral', 'fine'],
  ['author-only', 'fine'],
  ['rate-limit', 'fine'],
  ['silent', 'silent'],
  ['withholds', 'withholding'],
  ['broadcasts-only', 'withholding'],
  ['pow', 'pow'],
  ['notice-only', 'rate-limited'],
])('a relay in mode %s is found %s, and is left', async (mode, verdict) => {
  const relay = memoryRelays()(mode);
  expect(await verdictOn(relay)).toBe(verdict);
  expect(relay.sockets.size).toBe(0);
});

test('a relay that is down is unreachable', async () => {
  expect(await verdictOn(memoryRelays()(null, { isDown: true }))).toBe('unreachable');
});

test('an OK for an ephemeral event is not enough', async () => {
  const answer = ([verb, { id }]) => verb === 'EVENT' && [['OK', id, true, '']];
  expect(await verdictOn(memoryRelays()(null, { answer }))).toBe('drops-signals');
});

test('with the mailbox off, a relay need store nothing', async () => {
  expect(await verdictOn(memoryRelays()('withholds'), false)).toBe('fine');
});
