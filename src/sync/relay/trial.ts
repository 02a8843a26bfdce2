// Tests a relay that the host has typed in, before the room's settings are changed to use it.

import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import pTimeout from 'p-timeout';
import { randomBytes, toBase64Url } from '../../crypto/bytes';
import type { Refusal } from '../types';
import { createClock, type RelayClock } from './clock';
import { MAILBOX_KIND, SIGNAL_KIND } from './kinds';
import { readRefusal } from './refusal';
import { openSocket, type Answer, type Socket } from './socket';

const CLOCK_TIMEOUT = 2000;
const ECHO_TIMEOUT = 6000;
/** Some relays say OK before they have written the event, so it is asked for after each of these. */
const QUERY_DELAYS = [0, 1000, 3000];
/** In seconds. */
const LIFETIME = 600;

/** Why a relay is unsuitable for a room. */
export type RelayFault =
  { problem: 'unreachable' | 'silent' | 'drops-signals' | 'withholding' } | { problem: 'refusing'; refusal: Refusal };

function faultOf(answer: Answer): RelayFault | null {
  if (answer.is === 'served') return null;
  return answer.is === 'refused' ? { problem: 'refusing', refusal: readRefusal(answer.reason) } : { problem: 'silent' };
}

/** An event that belongs to no room, and the filter that finds it. */
function sample(kind: number, clock: RelayClock): { event: Event; filter: Filter } {
  const [topic, date] = [toBase64Url(randomBytes(16)), clock.now()];
  const tags = [
    ['t', topic],
    ['expiration', String(date + LIFETIME)],
  ];
  const event = finalizeEvent(
    { kind, created_at: date, tags, content: toBase64Url(randomBytes(64)) },
    generateSecretKey(),
  );
  return { event, filter: { kinds: [kind], '#t': [topic], limit: 1 } };
}

/** Subscribes. `answer` is the EOSE, or what came in its place, and `found` resolves if the filter brings an event. */
function ask(request: Socket['request'], filter: Filter) {
  let find = () => {};
  const query = {
    isFound: false,
    found: new Promise<void>((resolve) => (find = resolve)),
    answer: new Promise<Answer>((resolve) =>
      request([filter], {
        event() {
          query.isFound = true;
          find();
        },
        stored: () => resolve({ is: 'served' }),
        ended: resolve,
      }),
    ),
  };
  return query;
}

async function trySignal(socket: Socket, clock: RelayClock): Promise<RelayFault | null> {
  const { event, filter } = sample(SIGNAL_KIND, clock);
  const echo = ask(socket.requestWithRetry, filter);
  const fault = faultOf(await echo.answer) ?? faultOf(await socket.publish(event));
  if (fault) return fault;
  await pTimeout(echo.found, { milliseconds: ECHO_TIMEOUT, message: false });
  return echo.isFound ? null : { problem: 'drops-signals' };
}

async function tryStorage(socket: Socket, clock: RelayClock): Promise<RelayFault | null> {
  const { event, filter } = sample(MAILBOX_KIND, clock);
  const refused = faultOf(await socket.publish(event));
  if (refused) return refused;
  for (const delay of QUERY_DELAYS) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    const query = ask(socket.request, filter);
    const fault = faultOf(await query.answer);
    if (fault || query.isFound) return fault;
  }
  return { problem: 'withholding' };
}

/**
 * Checks that a relay passes on an ephemeral event and, if `hasMailbox`, returns a stored one. Null means that it does.
 */
export async function tryRelay(url: string, hasMailbox: boolean, clock = createClock()): Promise<RelayFault | null> {
  const socket = openSocket(url, () => {});
  try {
    await Promise.all([socket.opened, pTimeout(clock.correct(), { milliseconds: CLOCK_TIMEOUT, message: false })]);
  } catch {
    return { problem: 'unreachable' };
  }
  try {
    return (await trySignal(socket, clock)) ?? (hasMailbox ? await tryStorage(socket, clock) : null);
  } finally {
    socket.close();
  }
}
