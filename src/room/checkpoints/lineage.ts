/**
 * Verifies that a checkpoint was signed by the room's rightful host. A link names only the first host, and a newcomer
 * may lack the chain before the checkpoint. So the checkpoint carries its *lineage*: every change of host since the
 * first, with the signatures that prove it.
 */
import nacl from 'tweetnacl';
import { fromBase64Url, utf8 } from '../../crypto/bytes';
import { readEnvelope, signedParts, type Envelope } from '../../crypto/envelope';
import { sharingSeats } from '../record/succession';
import { readEntry, type Checkpoint, type Entry, type HostChange } from '../wire/entry';
import { majorityOf } from '../wire/limits';
import { same } from '../wire/same';

export type SuccessionEntry = Entry<'succession'>;

const OPENING = utf8('{"kind":"checkpoint"');

/** Looks only at the body's first bytes, so that a large entry from an unknown key need not be parsed. */
export const mayBeCheckpoint = ({ body }: Envelope) => OPENING.every((byte, i) => body[i] === byte);

function entryIn(text: string): Entry | null {
  const envelope = readEnvelope(fromBase64Url(text));
  return envelope && readEntry(envelope);
}

/**
 * Synchronous, unlike other signature checks, because admission must answer at once. There are few of these to check.
 */
const isSigned = ({ envelope }: Entry) => nacl.sign.detached.verify(...signedParts(envelope));

export const idsOf = (lineage: HostChange[]) => lineage.map(({ succession }) => entryIn(succession)?.id ?? '');

export function successionIn(change: HostChange | undefined): SuccessionEntry | null {
  const entry = change && entryIn(change.succession);
  return entry?.kind === 'succession' ? entry : null;
}

/**
 * Whether a majority of the seats endorsed the new host. The list of seats is trusted only from the host that is being
 * replaced and from the succession that appointed it, since any earlier host could make up a table of its own. A
 * succession of format 1 lists no electors, so in that case this game's earlier hosts are trusted too.
 */
function isElected(election: SuccessionEntry, proof: Entry[], earlier: SuccessionEntry[], founder: string): boolean {
  const { round, signer: candidate } = election;
  const inThisGame = earlier.filter((one) => one.round === round);
  const named = inThisGame.at(-1)?.electors;
  const hosts = [founder, ...earlier.map(({ host }) => host.key)];
  const trusted = hosts.slice(named ? -1 : -1 - inThisGame.length);
  const held = proof.filter((entry) => entry.room === election.room && entry.round === round);
  const byHost = held.filter(({ signer }) => trusted.includes(signer));

  const table = byHost.find((entry) => entry.kind === 'table');
  const sharing = table ? sharingSeats(table) : [];
  const electors = named?.length ? named : table?.seats.map(({ key }, seat) => (sharing.includes(seat) ? key : null));
  // Branch votes and withdrawn offers are `endorse` entries too, but have no share. Support from an earlier term has
  // lapsed.
  const lastTerm = earlier.at(-1)?.term ?? earlier.length;
  const endorsements = held
    .filter((entry) => entry.kind === 'endorse')
    .filter((one) => one.candidate === candidate && one.share && one.term > lastTerm);
  const occasion = [endorsements[0]?.term, endorsements[0]?.result];
  const hasEndorsed = (key: string) =>
    endorsements.some(({ signer, term, result }) => signer === key && same([term, result], occasion));
  const votes = (electors ?? []).flatMap((key, seat) => {
    const later = byHost.flatMap((entry) => (entry.kind === 'handover' && entry.seat === seat ? entry.to.key : []));
    return key === null ? [] : [key, ...later].some(hasEndorsed);
  });
  return (
    election.host.key === candidate && votes.filter(Boolean).length >= majorityOf(votes.length) && held.every(isSigned)
  );
}

function follows({ room, signer, lineage }: Checkpoint, founder: string, known: readonly string[]): boolean {
  const earlier: SuccessionEntry[] = [];
  const host = () => earlier.at(-1)?.host.key ?? founder;
  for (const change of lineage) {
    const next = successionIn(change);
    if (next?.room !== room || earlier.some(({ id }) => id === next.id)) return false;
    const isKnown = earlier.every(({ id }, i) => id === known[i]) && next.id === known[earlier.length];
    const isEntitled = () =>
      next.signer === host() ||
      isElected(
        next,
        change.proof.flatMap((text) => entryIn(text) ?? []),
        earlier,
        founder,
      );
    if (!isKnown && !(next.round >= (earlier.at(-1)?.round ?? 0) && isEntitled() && isSigned(next))) return false;
    earlier.push(next);
  }
  return signer === host();
}

const verdicts = new WeakMap<Checkpoint, boolean>();

/**
 * Whether a checkpoint's lineage leads from the first host to its signer. `known` are successions that are already
 * verified.
 */
export function isProven(checkpoint: Checkpoint, founder: string, known: readonly string[]): boolean {
  const verdict = verdicts.get(checkpoint) ?? follows(checkpoint, founder, known);
  verdicts.set(checkpoint, verdict);
  return verdict;
}
