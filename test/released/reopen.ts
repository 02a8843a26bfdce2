// Puts what a released app stored into today's sessions, with no browser.
import * as Y from 'yjs';
import { readEnvelope } from '../../src/crypto/envelope';
import { MemoryRoom } from '../support/memory-room';

/** Long after any deadline in the fixtures. */
const YEARS_LATER = Date.UTC(2040, 0, 1);

const bytesOf = ({ $bytes }) => Uint8Array.from(Buffer.from($bytes, 'latin1'));

/** The keys and entries in the exported storage of a browser that has one room. */
export function deviceIn({ databases }) {
  const stores = databases.flatMap((database) => database.stores);
  const rows = (store) => stores.find(({ name }) => name === store).rows.map(({ value }) => value);
  const [{ invitation, seed }] = rows('rooms');
  const cache = new Y.Doc();
  for (const update of rows('updates')) Y.applyUpdate(cache, bytesOf(update));
  return {
    invitation: { ...invitation, secret: bytesOf(invitation.secret) },
    seed: bytesOf(seed),
    entries: [...rows('entries').map(bytesOf), ...cache.getMap('entries1').values()],
  };
}

/** A room with a phone for each `{ invitation, seed, entries }`. They exchange nothing until the room is settled. */
export async function reopen(...devices) {
  const { host, secret } = devices[0].invitation;
  const room = Object.assign(new MemoryRoom(), { time: YEARS_LATER, hostKey: host, firstSecret: secret });
  for (const { seed, entries, install } of devices) {
    const phone = await room.add('', seed, install);
    phone.kept = new Map(entries.map(readEnvelope).map((envelope) => [envelope.id, envelope]));
    await phone.restart();
  }
  return Object.assign(room, { host: room.phones[0] });
}
