/**
 * Drafts checkpoints. A checkpoint summarises the chain before it, so that devices can start there and archive earlier
 * games.
 */
import { toBase64Url, toJson } from '../../crypto/bytes';
import type { SuccessionEntry } from '../checkpoints/lineage';
import type { Device } from '../device/device';
import type { Ledger } from '../ledger';
import { isUpdateNotice } from '../record/branch-votes';
import { citedEndorsements } from '../record/succession';
import { totalsOf } from '../scores/totals';
import { isLobby, type Entry, type HostChange, type HostDraft, type Terms } from '../wire/entry';
import { LIMITS } from '../wire/limits';

const textOf = ({ envelope }: Entry) => toBase64Url(envelope.bytes);

/**
 * What proves an election without the chain: the table, the handovers that seated any endorser, and the endorsements.
 */
function proofOf(ledger: Ledger, election: SuccessionEntry): Entry[] {
  const { table, handovers = [] } = ledger.record.rounds[election.round] ?? {};
  const endorsements = citedEndorsements(election, (id) => ledger.get(id));
  const seatings = handovers.filter(
    ({ id, to }) => ledger.isAtOrAfter(election.id, id) && endorsements.some(({ signer }) => signer === to.key),
  );
  return [...(table ? [table] : []), ...seatings, ...endorsements];
}

/** Every change of host to another member, oldest first. */
export function lineageOf(ledger: Ledger): HostChange[] {
  const before = ledger.base?.lineage ?? [];
  const since = ledger.record.lineage.slice(before.length).map((id) => ledger.get(id) as SuccessionEntry);
  const isElection = ({ signer, host }: SuccessionEntry) => signer === host.key;
  return [
    ...before,
    ...since.map((one) => ({
      succession: textOf(one),
      proof: isElection(one) ? proofOf(ledger, one).map(textOf) : [],
    })),
  ];
}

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

/**
 * Turns a lobby into a checkpoint. Null if that would be too large, and the room then goes on without archiving games.
 */
export function draftCheckpoint({ ledger, games }: Device, lobby: HostDraft & { kind: 'lobby' }): HostDraft | null {
  const scores = totalsOf(ledger.record, games);
  const { host, archivedEntries, chain, term, elections, followed, members, removed, left, renewals, network } =
    ledger.record;
  const draft: HostDraft = {
    ...lobby,
    kind: 'checkpoint',
    install: host.install,
    counts: { entries: archivedEntries + chain.size, term, elections, followed },
    members,
    removed,
    left,
    // Only the present secret is passed on. Older rotations keep just their key commitments, to recognise outdated
    // links.
    renewals: renewals.map((one) => (one === renewals.at(-1) ? one : { ...one, boxes: [], secrets: [] })),
    network,
    earlier: earlierTerms(ledger),
    lineage: lineageOf(ledger),
    organiser: ledger.record.organiser ?? undefined,
    scores: scores.played > 0 ? scores : undefined,
    call: ledger.record.call ?? undefined,
  };
  return toJson(draft).length <= LIMITS.checkpointBytes ? draft : null;
}
