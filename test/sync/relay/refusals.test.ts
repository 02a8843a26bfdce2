import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createPool } from '../../../src/sync/relay/pool';
import { readRefusal } from '../../../src/sync/relay/refusal';
import { Throttles } from '../../../src/sync/relay/throttle';
import { memoryRelays, pass, passUntil } from '../support/memory-relays';

const MINUTE = 60_000;
const [EPHEMERAL, STORED] = [24_817, 4817];

const event = (kind = EPHEMERAL) => ({
  id: crypto.randomUUID().replaceAll('-', '').repeat(2),
  kind,
  created_at: Math.floor(Date.now() / 1000),
  tags: [],
});

function device({ url }, throttles = new Throttles()) {
  const pool = createPool(throttles);
  const [heard, states] = [[], []];
  pool.listen({ kinds: [EPHEMERAL] }, ({ id }) => heard.push(id));
  pool.onState((relay) => states.push(relay.state()));
  pool.use([url]);
  onTestFinished(() => pool.use([]));
  const [relay] = pool.relays();
  return { ...relay, heard, states, throttles };
}

async function connected(server, throttles) {
  const relay = device(server, throttles);
  await passUntil(() => relay.state() === 'up');
  return relay;
}

async function outcomeOf(promise) {
  let outcome;
  promise.then((value) => (outcome = value ?? 'done')).catch(({ message }) => (outcome = message));
  await passUntil(() => outcome);
  return outcome;
}

const publish = (relay, kind) => outcomeOf(relay.publish(event(kind)));
const read = (relay, kind) => outcomeOf(relay.subscribe({ kinds: [kind] }, { event() {} }).stored);
const gapsOf = (times) => times.slice(1).map((time, i) => time - times[i]);

/** Does it every second for so long, as a caller with no back-off of its own would. */
async function keepTrying(duration, act) {
  const trying = setInterval(act, 1000);
  await pass(duration);
  clearInterval(trying);
}

describe('coming up', () => {
  test('a relay that loses the first REQ is asked again within a second or so, and is then heard', async () => {
    const server = memoryRelays()('loses-first-req');
    const ann = device(server);
    expect(await passUntil(() => ann.state() === 'up')).toBeLessThan(1200);
    expect(server.mode.interventions).toBeGreaterThan(0);
    await publish(await connected(server));
    expect(ann.heard).toHaveLength(1);
  });

  test('a relay that never says EOSE is never up', async () => {
    const ann = device(memoryRelays()('silent'));
    await pass(2 * MINUTE);
    expect(ann.states).toEqual(['down']);
  });

  test('a slow relay is waited for, and is left with one subscription', async () => {
    const server = memoryRelays()();
    const ann = device(server);
    server.latency = 1500;
    await passUntil(() => ann.state() === 'up');
    await publish(ann);
    expect(server.times('REQ').length).toBeGreaterThan(1);
    expect([ann.heard.length, [...server.sockets][0].filters.size, server.connections]).toEqual([1, 1, 1]);
  });

  test('what a relay replays is not heard, on the first connection or a later one', async () => {
    const server = memoryRelays()('replays-ephemeral');
    const ann = await connected(server);
    await publish(ann);
    const bob = await connected(server);
    bob.restart();
    await passUntil(() => bob.state() === 'up');
    expect([server.mode.interventions, bob.heard.length]).toEqual([2, 0]);
    await publish(ann);
    expect(bob.heard).toHaveLength(1);
  });

  test('a socket that looks open but answers nothing is replaced, and that is no refusal', async () => {
    const server = memoryRelays()(null, { answer: ([verb]) => verb === 'EVENT' && [] });
    const ann = await connected(server);
    expect(await publish(ann)).toMatchObject({ ok: false });
    await passUntil(() => ann.states.length === 3);
    expect([ann.states, ann.refusal()]).toEqual([['up', 'down', 'up'], null]);
  });
});

describe('a refusal', () => {
  test.each(['banned', 'pow', 'blocked', 'restricted'])('as %s is followed by ever longer waits', async (cause) => {
    const server = memoryRelays()(cause);
    const ann = await connected(server);
    await keepTrying(20 * MINUTE, () => ann.publish(event()));
    const gaps = gapsOf(server.times('EVENT'));
    expect(gaps.length).toBeGreaterThan(3);
    expect(gaps[0]).toBeGreaterThan(10_000);
    for (const [i, gap] of gaps.slice(1).entries()) expect(gap).toBeGreaterThan(1.3 * gaps[i]);
    expect(ann.refusal()).toEqual({ cause, words: expect.stringContaining(cause) });
  });

  test('by a NOTICE with no OK counts, and keeps the socket', async () => {
    const server = memoryRelays()('notice-only');
    const ann = await connected(server);
    expect(await publish(ann)).toEqual({ ok: false, reason: 'rate limited' });
    await keepTrying(10 * MINUTE, () => ann.publish(event()));
    expect(Math.min(...gapsOf(server.times('EVENT')))).toBeGreaterThan(10_000);
    expect([ann.refusal().cause, ann.isRateLimited(), server.connections]).toEqual(['rate-limited', true, 1]);
  });

  test('is not read into a greeting, or into a NOTICE beside an OK', async () => {
    const greeting = 'Welcome! Spammers are rate-limited, then banned.';
    const answer = ([verb, { id }]) =>
      verb === 'EVENT' && [
        ['NOTICE', greeting],
        ['OK', id, true, ''],
      ];
    const ann = await connected(memoryRelays()(null, { greeting, answer }));
    expect(await publish(ann)).toEqual({ ok: true });
    await pass(MINUTE);
    expect([ann.refusal(), ann.isRateLimited(), ann.states]).toEqual([null, false, ['up']]);
  });

  test('of one kind holds back no other', async () => {
    const server = memoryRelays()('author-only');
    const ann = await connected(server);
    await keepTrying(MINUTE, () => {
      ann.publish(event(78));
      ann.subscribe({ kinds: [78] }, { event() {} }).stored.catch(() => {});
    });
    expect(server.mode.interventions).toBeLessThanOrEqual(6);
    expect([await publish(ann, STORED), await publish(ann), await read(ann, STORED)]).toEqual([
      { ok: true },
      { ok: true },
      'done',
    ]);
    expect([ann.refusal(78).cause, ann.refusal(STORED)]).toEqual(['auth-required', null]);
  });

  test('of the standing subscription leaves stored events working, and is tried again', async () => {
    const server = memoryRelays()();
    server.answer = ([verb, id, filter]) =>
      verb === 'REQ' && filter.kinds.includes(EPHEMERAL) && [['CLOSED', id, 'blocked: no ephemeral events']];
    const ann = await connected(server);
    expect([await publish(ann, STORED), await read(ann, STORED)]).toEqual([{ ok: true }, 'done']);
    expect(ann.refusal(EPHEMERAL).cause).toBe('blocked');
    server.answer = () => undefined;
    await passUntil(() => !ann.refusal());
    await publish(ann);
    expect([ann.heard.length, server.connections]).toEqual([1, 1]);
  });

  test('of every query leaves the relay down, and seldom called', async () => {
    const server = memoryRelays()(null, { answer: ([, id]) => [['CLOSED', id, 'auth-required: members only']] });
    const ann = device(server);
    await keepTrying(10 * MINUTE, () => ann.state() === 'down' && ann.restart());
    expect(ann.states).not.toContain('up');
    expect(ann.refusal().cause).toBe('auth-required');
    expect(server.connections).toBeLessThan(8);
  });

  test('outlasts a reconnection and a new pool, but a tap allows one try', async () => {
    const server = memoryRelays()('banned');
    const ann = await connected(server);
    await publish(ann);
    ann.restart();
    await passUntil(() => ann.state() === 'up');
    await publish(ann);
    await publish(await connected(server, ann.throttles));
    expect(server.times('EVENT')).toHaveLength(1);
    ann.throttles.allowRetry();
    await publish(ann);
    expect(server.times('EVENT')).toHaveLength(2);
    expect(ann.retryAfter(EPHEMERAL)).toBeGreaterThan(MINUTE);
  });

  test('is not prolonged by a clock that is set back', async () => {
    const ann = await connected(memoryRelays()('blocked'));
    await publish(ann);
    vi.setSystemTime(Date.now() - 24 * 60 * MINUTE);
    expect(ann.retryAfter(EPHEMERAL)).toBeLessThan(MINUTE);
  });

  test.each([
    ['banned: too many rate-limit violations, try again later', 'banned'],
    ['rate limited', 'rate-limited'],
    ['kind 1059 not permitted in this relay', 'blocked'],
    ['blocked: event too large', 'other'],
    ['invalid: created_at too early', 'other'],
    ['', 'other'],
  ])('in the words "%s" is taken as %s', (words, cause) => {
    expect(readRefusal(words)).toEqual({ cause, words });
  });

  test('is quoted as one short line', () => {
    const { words } = readRefusal(`blocked:\n\u202e${'😀'.repeat(5000)}`);
    expect(words).toBe(`blocked: ${'😀'.repeat(110)}…`);
  });
});

describe('at 8 events a minute for the whole party', () => {
  /** Each phone arrives 5 s after the last, and sends whenever it may until `each` of its events have been taken. */
  async function party(server, phones, each) {
    let left = phones * each;
    for (let i = 0; i < phones; i++) {
      setTimeout(async () => {
        const phone = device(server);
        for (let sent = 0; sent < each;) {
          await new Promise((resolve) => setTimeout(resolve, phone.retryAfter(EPHEMERAL) || 250));
          if ((await phone.publish(event())).ok) [sent, left] = [sent + 1, left - 1];
        }
      }, 5000 * i);
    }
    return passUntil(() => left === 0, 20 * MINUTE);
  }

  test('twelve phones get two events each through in under 5 minutes, and are not banned', async () => {
    const server = memoryRelays()('rate-limit-ban');
    expect(await party(server, 12, 2)).toBeLessThan(5 * MINUTE);
    expect(server.mode.interventions).toBeGreaterThan(0);
  });

  test('a phone by itself uses most of the allowance', async () => {
    const server = memoryRelays()('rate-limit-ban');
    expect(await party(server, 1, 8 + 24)).toBeLessThan(4.5 * MINUTE);
  });
});

test('a relay that allows many events a minute is not paced after its pause', async () => {
  const server = memoryRelays()();
  const ann = await connected(server);
  for (let i = 0; i < 60; i++) await publish(ann);
  server.answer = ([, { id }]) => [['OK', id, false, 'rate-limited: slow down']];
  await publish(ann);
  server.answer = () => undefined;
  await pass(ann.retryAfter(EPHEMERAL));
  for (let i = 0; i < 5; i++) expect(await publish(ann)).toEqual({ ok: true });
});
