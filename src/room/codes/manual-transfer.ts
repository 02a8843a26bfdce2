/**
 * Manual transfer is play with no network: people pass each other parcels, which are text codes that hold entries. This
 * file chooses the entries for each kind of parcel, and `parcel.ts` encrypts them.
 */
import type { Envelope } from '../../crypto/envelope';
import { boxFrom, signerFrom } from '../../crypto/keys';
import type { Ledger } from '../ledger';
import { isVote } from '../record/branch-votes';
import { publishedIn } from '../record/master';
import { openPhase, seatOf } from '../record/record';
import { isGuest } from '../record/seating';
import type { RoomView } from '../view/types';
import { isHostEntry, readEntry, type Entry } from '../wire/entry';
import { sealParcel, type Addressee, type Ask } from './parcel';
import { shortId } from './short-id';

/** What it takes to make and open parcels on one device. */
export interface TransferContext extends Addressee {
  view: RoomView;
  entries: Envelope[];
  isShared(id: string): boolean;
}

/** The players' entries: all but those of the host's chain. */
const looseEntries = ({ ledger, entries }: TransferContext) =>
  entries.flatMap(({ id }) => ledger.get(id) ?? []).filter((entry) => !isHostEntry(entry));

/** The chain after `head`; all of it if `head` is not on it. */
function chainAfter(ledger: Ledger, head: string | null): Entry[] {
  const ids = [...ledger.record.chain];
  return ids.slice(ids.indexOf(head ?? '') + 1).flatMap((id) => ledger.get(id) ?? []);
}

/**
 * Whether an entry belongs in the answer to a player who has reached this round and phase. Other seats' declarations
 * are left out: they would make it several times as long, and the receipts already say what came of them.
 */
function concerns(ledger: Ledger, entry: Entry, { round, phase }: Pick<Ask, 'round' | 'phase'>): boolean {
  if (entry.kind === 'declaration' || entry.kind === 'join' || entry.kind === 'cue') return false;
  if (isVote(entry)) return ledger.voteOf(entry.signer) === entry;
  const inPhase = 'phase' in entry ? entry.phase : null;
  return entry.round > round || (entry.round === round && (inPhase === null || inPhase >= phase - 1));
}

/**
 * This device's entries that the host may still need. Decoys are included, or the receipts would show who really acted.
 */
function outgoing(device: TransferContext): Entry[] {
  const { ledger, view, seed } = device;
  const { key } = signerFrom(seed);
  const phase = openPhase(ledger.record.rounds.at(-1));
  const now = view.stage.kind === 'play' ? view.stage.play.now : null;
  const published = new Set(publishedIn(ledger.record.rounds.at(-1)));
  const receipted = new Set(phase?.receipts.map(({ declaration }) => declaration));

  return looseEntries(device).filter((entry) => {
    if (entry.kind === 'join') return entry.signer === key && (!phase || view.standing !== 'member');
    if (isVote(entry)) return entry === ledger.voteOf(key);
    if (entry.kind === 'command') return view.commands.pending.some(({ id }) => id === entry.id);
    if (entry.round !== view.round) return false;
    const isNow = 'phase' in entry && entry.phase === now?.index;
    if (entry.kind === 'cue') return entry.signer === key && !published.has(entry.id);
    if (entry.signer === key) return !phase || entry.kind === 'endorse' || isNow;
    if (!phase || !now || !isNow) return false;
    // All notes share one signing key, so this device's decoy notes can be told only by their not having been sent.
    if (entry.kind === 'note')
      return (
        !device.isShared(entry.id) ||
        [...now.notes, ...now.dead, ...now.threads].some(
          ({ id, parts = [id], mine }) => mine && parts.includes(entry.id),
        )
      );
    return !receipted.has(entry.id) && now.voices.some(({ seat }) => seat === seatOf(phase, entry.signer).seat);
  });
}

const envelopes = (entries: Entry[]) => entries.map(({ envelope }) => envelope);

/**
 * A player's moves and talk, encrypted to the host. Until the host's box key is known, it holds only a request to join.
 */
export function parcelForHost(device: TransferContext): string {
  const { head, rounds, members, host } = device.ledger.record;
  const place = { round: Math.max(0, rounds.length - 1), phase: rounds.at(-1)?.phases.at(-1)?.result.phase ?? 0 };
  const holds = looseEntries(device).filter((entry) => concerns(device.ledger, entry, place));
  const ask = { box: boxFrom(device.seed).key, head, ...place, holds: holds.map(shortId).sort() };
  const to = members.find(({ key }) => key === host.key)?.box ?? null;
  return sealParcel(device.secret, to, { ask, entries: envelopes(outgoing(device)) });
}

/** The receipts, results and talk that one player lacks, encrypted to that player. */
export function answerTo(device: TransferContext, ask: Ask): string {
  const held = new Set(ask.holds);
  const wanted = looseEntries(device).filter((entry) => concerns(device.ledger, entry, ask));
  const loose = wanted.filter((entry) => !held.has(shortId(entry)));
  // These tell the player that their talk has arrived.
  const got = wanted
    .map(shortId)
    .filter((id) => held.has(id))
    .sort();
  const chain = chainAfter(device.ledger, ask.head);
  // A member who has missed a key rotation still uses the old secret, so is answered under that. Non-members never are.
  const isMember = device.ledger.record.members.some(({ box }) => box === ask.box);
  const { renewals, chain: followed } = device.ledger.record;
  const mayBeNews = (id: string) =>
    followed.has(id)
      ? chain.some((entry) => entry.id === id)
      : renewals.some((one) => one.id === id && one.round >= ask.round);
  const missed = isMember && ask.head ? device.former?.find(({ until }) => mayBeNews(until)) : null;
  return sealParcel(missed?.secret ?? device.secret, ask.box, {
    ask: null,
    got,
    entries: envelopes([...chain, ...loose]),
  });
}

/** The whole chain and all of the present game, for anyone in the room. */
export function catchUpParcel(device: TransferContext): string {
  // Endorsements from every round are included, since a change of host can't be verified without them.
  const loose = looseEntries(device).filter(({ kind, round }) => kind === 'endorse' || round === device.view.round);
  return sealParcel(device.secret, null, {
    ask: null,
    entries: envelopes([...chainAfter(device.ledger, null), ...loose]),
  });
}

/** Whether this is a declaration for a phase that is no longer open. */
export function missedItsPhase({ record }: Ledger, envelope: Envelope): boolean {
  const entry = readEntry(envelope);
  const open = openPhase(record.rounds.at(-1))?.result;
  return entry?.kind === 'declaration' && (entry.round !== open?.round || entry.phase !== open.phase);
}

/** The results that a player's parcel proves its sender to have seen, in the game that they are in. */
export function resultsUpTo({ record }: Ledger, ask: Ask | null): Entry[] {
  const round = ask && record.chain.has(ask.head ?? '') ? record.rounds[ask.round] : undefined;
  if (!ask || !round?.holders.some((holder) => holder.box === ask.box && isGuest(record, holder))) return [];
  return round.phases.slice(0, ask.phase + 1).map(({ result }) => result);
}
