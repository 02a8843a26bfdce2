import pTimeout from 'p-timeout';
import type QuickLRU from 'quick-lru';
import { WIDTH } from '../doc/id-tree';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import { entriesIn } from '../doc/updates';
import { LIMITS } from '../limits';
import type { MessageStream } from './message-stream';
import { LONGEST_PREFIX } from './messages';
import type { Sharing } from './sharing';

/** After this long, a slow peer no longer holds up the others. */
const LONGEST_TURN = 5000;
/**
 * A hostile peer could invent an endless tree, so a catch-up stops here. If it brought any entries, another follows.
 */
const MAX_STEPS = 2000;

export interface CatchUpPeer {
  stream: MessageStream;
  /** The digest of all that the peer holds, as it last told us. */
  digest: string;
  /** Ids that the peer offered and this device didn't accept, so that they aren't requested over and over. */
  refused: QuickLRU<string, true>;
}

/**
 * Returns a function that compares id trees with a peer, fetches the entries that this device lacks, and resolves to
 * whether there were any. Peers take turns, and each turn skips what earlier turns brought, so a newcomer downloads
 * each entry once, however many peers it has.
 */
export function createCatchUp(store: Store, intake: Pick<Intake, 'take' | 'isWaiting'>, sharing: Sharing) {
  let lastTurn: Promise<unknown> = Promise.resolve();

  /** Peers that have overrun a turn. They leave the queue, and run in parallel with it. */
  const slow = new WeakSet<MessageStream>();

  function inTurn(stream: MessageStream, step: () => Promise<void>): Promise<void> {
    if (slow.has(stream)) return step();
    const previous = lastTurn;
    const turn = previous.then(step);
    lastTurn = previous.then(() => pTimeout(turn, { milliseconds: LONGEST_TURN }).catch(() => slow.add(stream)));
    return turn;
  }

  return async function catchUp({ stream, digest, refused }: CatchUpPeer): Promise<boolean> {
    const subtrees = [{ prefix: '', digest }];
    let wanted: string[] = [];
    let hasGained = false;

    async function list() {
      const prefixes = subtrees.splice(-WIDTH).flatMap(({ prefix, digest }) => {
        const ours = store.tree.under(prefix);
        if (ours.digest() !== digest) return [prefix];
        sharing.confirmAll(ours);
        return [];
      });
      if (prefixes.length === 0) return;
      const reply = await stream.request({ type: 'list', prefixes });
      prefixes.forEach((prefix, i) => {
        const listing = reply?.listings[i];
        if (!listing) return;
        if ('ids' in listing) wanted.push(...listing.ids);
        else if (prefix.length < LONGEST_PREFIX) {
          subtrees.push(...listing.branches.map(([next, digest]) => ({ prefix: prefix + next, digest })));
        }
      });
      sharing.confirm(wanted);
    }

    async function fetch() {
      // An entry that awaits admission is treated as refused, and so is requested again later: the waiting copy may
      // turn out to have a bad signature.
      for (const id of wanted) if (intake.isWaiting(id) && !store.has(id)) refused.set(id, true);
      wanted = wanted.filter((id) => !store.has(id) && !refused.has(id));
      const ids = wanted.slice(0, LIMITS.batchEntries);
      if (ids.length === 0) return;
      const reply = await stream.request({ type: 'fetch', ids });
      const entries = reply ? entriesIn(reply.body) : [];
      if ((await intake.take(entries)).length > 0) hasGained = true;
      // A reply holds as many entries as fit in a batch. If it holds none of those requested, asking again won't help.
      const sent = new Set(entries.map(({ id }) => id));
      const answered = ids.some((id) => sent.has(id)) ? ids.filter((id) => sent.has(id)) : ids;
      for (const id of answered) if (!store.has(id)) refused.set(id, true);
    }

    for (let step = 0; subtrees.length + wanted.length > 0 && step < MAX_STEPS; step++) {
      await inTurn(stream, async () => {
        if (wanted.length === 0) await list();
        await fetch();
      });
    }
    return hasGained;
  };
}
