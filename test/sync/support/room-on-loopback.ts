import { generateSecretKey } from 'nostr-tools/pure';
import { onTestFinished, vi } from 'vitest';
import { randomBytes } from '../../../src/crypto/bytes';
import { signEnvelope } from '../../../src/crypto/envelope';
import { signerFrom } from '../../../src/crypto/keys';
import { codecsOf } from '../../../src/sync/mailbox/format/codec';
import { toChunks } from '../../../src/sync/mailbox/format/bundle';
import { admissionFor } from './entries';
import { ListenedSocket } from '../../../src/sync/environments/node';
import { nodeTransport, tappedRelay } from './node-transport';

vi.stubGlobal('WebSocket', ListenedSocket);

const FIRST_VOLUME = { number: 0, legacy: 'none' };

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });
export const seconds = () => Math.round(Date.now() / 1000);
export const byStranger = () => signEnvelope(signerFrom(randomBytes(32)), randomBytes(50));

/** A room on one relay for each of `kinds`, which are that relay's options. */
export async function roomOn(...kinds) {
  const relays = await Promise.all(kinds.map(tappedRelay));
  const keys = { room: 'the-room', secret: randomBytes(16) };
  const codec = codecsOf(keys.room, keys.secret).volume(0);
  for (const relay of relays) onTestFinished(relay.close);

  function open(options = {}) {
    const admission = Object.assign(options.admission ?? admissionFor(), { volume: () => FIRST_VOLUME });
    const device = nodeTransport({ ...keys, relays: relays.map(({ url }) => url), ...options, admission });
    onTestFinished(device.close);
    return device;
  }

  async function collect(options) {
    const device = open(options);
    await device.until(() => device.collected().mailbox === 'done');
    return device;
  }

  const mailEvent = (entry, date = seconds(), bucket = 0) =>
    codec.write({ ...toChunks([entry], 40_000)[0], bucket }, date, generateSecretKey());

  return {
    relays,
    codec,
    mailEvent,
    open,
    collect,
    /** Opens, adds, and closes the moment that all counts as sent. */
    async send(entries, options) {
      const device = open(options);
      device.add(entries);
      await device.until(() => entries.every(({ id }) => device.isShared(id)));
      device.close();
      return device;
    },
    /** One mail event for each entry, bucketed as writers would have. */
    history: (entries, dateOf = () => seconds()) =>
      entries.map((entry, i) => mailEvent(entry, dateOf(i), Math.floor(i / codec.bucketing.size))),
  };
}
