import { WIDTH } from '../doc/id-tree';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import { entriesIn } from '../doc/updates';
import { LIMITS } from '../limits';
import { atMost } from '../timing';
import type { Link } from './link';
import { LONGEST_PREFIX } from './messages';
import type { Sharing } from './sharing';

/** After this long, a slow peer no longer holds up the others. */
const LONGEST_TURN = 5000;
const MOST_REFUSED = 10_000;

export interface Source {
  link: Link;
  /** The digest of all that the peer holds, as it last told us. */
  digest: string;
  /** What it offered and we didn't take, so that we don't keep asking. */
  refused: Set<string>;
}

/**
 * Makes the function that fetches from a peer what this device lacks, and tells whether that was anything. Peers take
 * turns, and each turn skips what the others have brought, so a newcomer gets each entry once and not once a peer.
 */
export function catchingUp(store: Store, intake: Intake, sharing: Sharing) {
  let lastTurn: Promise<unknown> = Promise.resolve();

  function inTurn(step: () => Promise<void>): Promise<void> {
    const previous = lastTurn;
    const turn = previous.then(step);
    lastTurn = previous.then(() => atMost(LONGEST_TURN, turn));
    return turn;
  }

  return async function catchUp({ link, digest, refused }: Source): Promise<boolean> {
    const parts = [{ prefix: '', digest }];
    let wanted: string[] = [];
    let hasGained = false;

    async function list() {
      const prefixes = parts.splice(-WIDTH).flatMap(({ prefix, digest }) => {
        const ours = store.tree.under(prefix);
        if (ours.digest() !== digest) return [prefix];
        sharing.confirmAll(ours);
        return [];
      });
      if (prefixes.length === 0) return;
      const reply = await link.request({ type: 'list', prefixes });
      prefixes.forEach((prefix, i) => {
        const listing = reply?.listings[i];
        if (!listing) return;
        if ('ids' in listing) wanted.push(...listing.ids);
        else if (prefix.length < LONGEST_PREFIX) {
          parts.push(...listing.branches.map(([next, digest]) => ({ prefix: prefix + next, digest })));
        }
      });
      sharing.confirm(wanted);
    }

    async function fetch() {
      wanted = wanted.filter((id) => !store.has(id) && !refused.has(id));
      const ids = wanted.slice(0, LIMITS.batchEntries);
      if (ids.length === 0) return;
      const reply = await link.request({ type: 'fetch', ids });
      const entries = reply ? entriesIn(reply.body) : [];
      if ((await intake(entries)).length > 0) hasGained = true;
      // A reply holds as many as fit in a batch. If it holds none that we asked for, asking again won't help.
      const sent = new Set(entries.map(({ id }) => id));
      const answered = ids.some((id) => sent.has(id)) ? ids.filter((id) => sent.has(id)) : ids;
      for (const id of answered) if (!store.has(id)) refused.add(id);
    }

    while (parts.length + wanted.length > 0 && refused.size < MOST_REFUSED) {
      await inTurn(async () => {
        if (wanted.length === 0) await list();
        await fetch();
      });
    }
    return hasGained;
  };
}
