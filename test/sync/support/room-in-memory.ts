// A room on relays in memory, on the fake clock, whose devices come and go.
import { generateSecretKey } from 'nostr-tools/pure';
import { onTestFinished } from 'vitest';
import { randomBytes } from '../../../src/crypto/bytes';
import { codecsOf } from '../../../src/sync/mailbox/format/codec';
import { MAILBOX_KIND } from '../../../src/sync/relay/kinds';
import { toChunks } from '../../../src/sync/mailbox/format/bundle';
import { entry } from './entries';
import { memoryRelays, pass, passUntil } from './memory-relays';
import { emptyDisk, nodeTransport } from './node-transport';

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
export const HOST = { isHub: true, isLive: false, isHubHeard: true };
const GUEST = { isHub: false, isLive: false, isHubHeard: true };

const seconds = () => Math.round(Date.now() / 1000);

/** A room with a relay for each of `modes`. */
export function roomInMemory(...modes) {
  const newRelay = memoryRelays();
  const relays = modes.map((mode) => newRelay(mode));
  const keys = { room: 'the-room', secret: randomBytes(16) };
  const codecs = codecsOf(keys.room, keys.secret);
  /** The volume that each entry belongs to, if it is not 0, and the entries that begin a volume. */
  const [volumes, deals] = [new Map(), new Set()];

  /** A device's admission moves to the volume of any deal that it is given, and then puts the earlier entries away. */
  function open({ participation = GUEST, legacy = 'none', on = relays, disk = emptyDisk() } = {}) {
    const volumeOf = ({ id }) => volumes.get(id) ?? 0;
    const highestDeal = (entries) => Math.max(0, ...entries.filter(({ id }) => deals.has(id)).map(volumeOf));
    let volume = { number: highestDeal(disk.entries), legacy };
    const admission = {
      judge(each) {
        if (volumeOf(each) < volume.number) return 'never';
        return volumeOf(each) === volume.number || deals.has(each.id) ? 'now' : 'later';
      },
      ration: (all) => all,
      version: () => volume.number,
      volume: () => volume,
    };
    const device = nodeTransport({ ...keys, relays: on.map(({ url }) => url), admission, disk });
    const seen = [];
    device.onEntries((entries) => {
      seen.push(...entries.map(({ id }) => id));
      if (highestDeal(entries) <= volume.number) return;
      volume = { number: highestDeal(entries), legacy };
      const past = device.entries().filter((each) => admission.judge(each) === 'never');
      disk.entries = disk.entries.filter((each) => !past.includes(each));
      setTimeout(() => device.remove(past.map(({ id }) => id)), 100);
    });
    device.play(participation);
    onTestFinished(device.close);
    return {
      ...device,
      seen,
      volume: () => volume.number,
      untilCollected: (limit) => passUntil(() => device.collected().mailbox === 'done', limit),
      untilSent: (entries) => passUntil(() => entries.every(({ id }) => device.isShared(id))),
    };
  }

  const mailEvents = (list) => list.filter((event) => event.kind === MAILBOX_KIND || event.kind === 78);
  const count = (listOf) => relays.map((relay) => mailEvents(listOf(relay)).length);
  const posts = (relay) => relay.heard.flatMap(({ message: [verb, event] }) => (verb === 'EVENT' ? event : []));

  return {
    relays,
    codecs,
    open,
    posts,
    /** Opens, collects, adds `news`, and closes `stay` ms after that is sent. Counts the mail events for each relay. */
    async visit({ news = [], stay = 0, ...options } = {}) {
      const before = { down: count(({ served }) => served), up: count(posts) };
      const device = open(options);
      await device.untilCollected();
      device.add(news);
      await device.untilSent(news);
      await pass(stay);
      device.close();
      const since = (counts, earlier) => counts.map((each, i) => each - earlier[i]);
      const [down, up] = [
        since(
          count(({ served }) => served),
          before.down,
        ),
        since(count(posts), before.up),
      ];
      return { ...device, down, up };
    },
    /** A new entry of a volume. */
    entryOf(volume, { isDeal = false, make = entry } = {}) {
      const made = make();
      volumes.set(made.id, volume);
      if (isDeal) deals.add(made.id);
      return made;
    },
    /** Stores a mail event for each entry, bucketed as writers would have, and dated within the last two days. */
    plant(relay, series, entries, firstBucket = 0) {
      for (const [i, each] of entries.entries()) {
        const mailEvent = {
          ...toChunks([each], 40_000)[0],
          bucket: firstBucket + Math.floor(i / series.bucketing.size),
        };
        relay.stored.push(
          series.write(mailEvent, seconds() - Math.floor(Math.random() * 2 * 86_400), generateSecretKey()),
        );
      }
    },
  };
}
