/**
 * A link names only the room's founder. So a checkpoint carries every change of host since, signatures and all, and a
 * newcomer can tell that its signer is the host without the chain.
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

/** Tells without parsing. */
export const mayBeCheckpoint = ({ body }: Envelope) => OPENING.every((byte, i) => body[i] === byte);

function entryIn(text: string): Entry | null {
  const envelope = readEnvelope(fromBase64Url(text));
  return envelope && readEntry(envelope);
}

/** The admission can't wait for an answer, and has few of these to check. */
const isSigned = ({ envelope }: Entry) => nacl.sign.detached.verify(...signedParts(envelope));

export const idsOf = (lineage: HostChange[]) => lineage.map(({ succession }) => entryIn(succession)?.id ?? '');

export function successionIn(change: HostChange | undefined): SuccessionEntry | null {
  const entry = change && entryIn(change.succession);
  return entry?.kind === 'succession' ? entry : null;
}

/**
 * Whether a majority of the seats endorsed the new host. Who sat there is taken from the host that is being replaced,
 * and from the succession that appointed it, never from a host before: that one could make up a table of its own.
 * A succession of format 1 names no electors, so there the word of the game's earlier hosts has to do.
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
  // Not a vote or a withdrawal, which name the host of their time and have no share; nor support from an earlier term.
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

/** Whether its lineage leads from the founder to its signer. `known` are the changes that need no second check. */
export function isProven(checkpoint: Checkpoint, founder: string, known: readonly string[]): boolean {
  const verdict = verdicts.get(checkpoint) ?? follows(checkpoint, founder, known);
  verdicts.set(checkpoint, verdict);
  return verdict;
}
