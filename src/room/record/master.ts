/** Who the game master is, and what they have asked of the host. */
import { openCue, type Cue } from '../wire/cue';
import type { Member } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { organiserOf } from './dealers';
import { weakMemo } from './memo';
import type { LedgerQueries } from './queries';
import type { RoomRecord, RoundRecord } from './record';
import { inOrder } from './talk';

/** Who would be the game master of a game that was dealt now: the organiser, if they have asked to be. */
export const nextMaster = (record: RoomRecord): Member | undefined =>
  record.members.find(({ key, master, plays }) => master && !plays && key === organiserOf(record));

const opened = weakMemo<Cue | null>();

/** The cues of a game's master, oldest first. `key` is the game's cue key. */
export function cuesIn(ledger: LedgerQueries, { table }: RoundRecord, key: Uint8Array): (Cue & { id: string })[] {
  const entries = table ? ledger.find('cue', table.round).filter(({ signer }) => signer === table.master?.key) : [];
  return inOrder(entries).flatMap((entry) => {
    const cue = opened(entry, () => openCue(key, entry.sealed));
    return cue ? { ...cue, id: entry.id } : [];
  });
}

/** The ids of the cues whose announcements a result has published. */
export const publishedIn = (round: RoundRecord | undefined): string[] =>
  (round?.phases ?? []).flatMap(({ result }) => result.announcements ?? []).map(({ id }) => id);

/**
 * The announcements that the next result will hold: those that were neither withdrawn nor published.
 * A withdrawal counts only if the host `has` it.
 */
export function scheduledIn(
  ledger: LedgerQueries,
  round: RoundRecord,
  key: Uint8Array,
  has: (id: string) => boolean = () => true,
) {
  const cues = cuesIn(ledger, round, key);
  const gone = new Set([
    ...cues.flatMap((cue) => ('withdraw' in cue && has(cue.id) ? cue.withdraw : [])),
    ...publishedIn(round),
  ]);
  return cues
    .flatMap((cue) => ('announce' in cue && !gone.has(cue.id) ? { id: cue.id, text: cue.announce } : []))
    .slice(0, LIMITS.scheduled);
}
