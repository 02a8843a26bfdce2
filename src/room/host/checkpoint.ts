/** A checkpoint sums up the chain before it, so that a device can start there and do without the earlier games. */
import { toJson } from '../../crypto/bytes';
import { isUpdateNotice } from '../record/branch-votes';
import type { Terms } from './terms';
import type { Ledger } from '../ledger';
import { LIMITS } from '../wire/limits';
import { emptyRecord, extend, type RoomRecord } from '../record/record';
import { isLobby, type Checkpoint, type HostDraft } from '../wire/entry';
import { idsOf, lineageOf } from '../checkpoints/lineage';

const nameOf = ({ game, rules, pace }: Terms) => `${game}/${rules}/${pace.kind}`;

/** The last terms that the room has had for each game at each pace, the latest first. */
export function earlierTerms(ledger: Ledger): Terms[] {
  const lobbies = ledger
    .trunk()
    .filter((entry) => isLobby(entry))
    .filter((entry) => !isUpdateNotice(entry));
  return [...lobbies.reverse(), ...(ledger.base?.earlier ?? [])]
    .filter((terms, i, all) => i === all.findIndex((other) => nameOf(other) === nameOf(terms)))
    .map(({ game, rules, setup, pace }) => ({ game, rules, setup, pace }));
}

/** Null if it would be too large. The room then goes on without putting its games away. */
export function draftCheckpoint(ledger: Ledger, lobby: HostDraft & { kind: 'lobby' }): HostDraft | null {
  const { host, putAway, chain, term, elections, followed, members, removed, left, renewals, network } = ledger.record;
  const draft: HostDraft = {
    ...lobby,
    kind: 'checkpoint',
    install: host.install,
    counts: { entries: putAway + chain.size, term, elections, followed },
    members,
    removed,
    left,
    // Only the present secret is worth passing on. Of the others, the doors tell an outdated link.
    renewals: renewals.map((one) => (one === renewals.at(-1) ? one : { ...one, boxes: [], secrets: [] })),
    network,
    earlier: earlierTerms(ledger),
    lineage: lineageOf(ledger),
  };
  return toJson(draft).length <= LIMITS.checkpointBytes ? draft : null;
}

/** The record of a chain that has only this checkpoint. */
export function recordAt(checkpoint: Checkpoint): RoomRecord {
  const { signer, install, round, members, removed, left, renewals, network, lineage } = checkpoint;
  const { entries, ...counts } = checkpoint.counts;
  const record: RoomRecord = {
    ...emptyRecord(signer),
    ...counts,
    host: { key: signer, install },
    putAway: entries,
    firstRound: round,
    lineage: idsOf(lineage),
    members,
    removed,
    left,
    renewals: [...renewals],
    network,
  };
  record.rounds.length = round;
  extend(record, checkpoint);
  return record;
}
