import { fromBase64Url } from '../../crypto/bytes';
import { open } from '../../crypto/seal';
import type { Seat } from '../../engine/core';
import { memo, weakMemo } from '../record/memo';
import type { KeyEpoch, PhaseRecord } from '../record/record';
import { inOrder, isOpenIn } from '../record/talk';
import type { Entry } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { noteKeyFor, openNote, type Note } from '../wire/note';
import type { Channel } from '../wire/post';

/** What lets a device read and write one channel in one key epoch. */
export interface ChannelKey {
  channel: Channel;
  readers: Uint8Array;
  /** Set for a thread: the seat that it is with, and the game master's signing key. */
  thread?: { seat: Seat; master: string };
}

/** A whole post in a private channel. `ids` are the entries that carry it, and `id` is the first of them. */
export type PrivatePost = Omit<Note, 'part'> & { id: string; ids: string[]; channel: Channel; isMine: boolean };

type Opened = Omit<PrivatePost, 'ids'> & Pick<Note, 'part'> & { author: string; genuine: boolean };

/** The key that must have signed a note. The dead have no seat key, so only a faction's notes are signed with one. */
function authorOf({ entry, holders }: KeyEpoch, { channel, thread }: ChannelKey, { seat, master }: Note) {
  if (thread && thread.seat !== seat) return undefined;
  if (master) return thread?.master;
  return channel === 'notes' ? entry.seatKeys[seat] : holders[seat]?.key;
}

/** Puts long posts together again. One that lacks a part is left out. */
function joinParts(notes: readonly Opened[]): PrivatePost[] {
  const groups = new Map<string, Opened[]>();
  for (const note of notes) {
    const name = note.part ? [note.author, note.channel, note.seat, note.part[0]].join() : note.id;
    groups.set(name, [...(groups.get(name) ?? []), note]);
  }
  return [...groups.values()].flatMap((group) => {
    const parts = group.toSorted((a, b) => (a.part?.[1] ?? 0) - (b.part?.[1] ?? 0));
    const isWhole = parts.every(({ part }, index) => !part || (part[1] === index && part[2] === parts.length));
    const text = parts.map((one) => one.text).join('');
    if (!parts[0] || !isWhole || text.length > LIMITS.postLength) return [];
    const { part, author, genuine, ...first } = parts[0];
    return { ...first, text, ids: parts.map(({ id }) => id) };
  });
}

/** Opens the notes that this device has a key for, checks who wrote them, and caches the results. */
export class NoteReader {
  /** Goes up each time a note's signature has been checked, so that cached views know to refresh. */
  checked = 0;
  private readonly opened = memo<Opened | null>();
  private readonly noteKeys = weakMemo<Uint8Array>();
  private readonly checks = new Set<Promise<void>>();

  constructor(
    private readonly keysIn: (phase: PhaseRecord, epoch: number) => ChannelKey[],
    /** Whether a note was written in this device's name: its seat's, or the game master's if it is theirs. */
    private readonly isMine: (phase: PhaseRecord, note: Note) => boolean,
    private readonly onChecked: () => void,
  ) {}

  /** The posts among a phase's notes that this device can read, and whose inner signatures have been checked. */
  posts(phase: PhaseRecord, entries: readonly Entry<'note'>[]): PrivatePost[] {
    if (entries.length === 0) return [];
    const keys = phase.epochs.map((_, epoch) => this.keysIn(phase, epoch));
    const notes = entries.flatMap((entry) => {
      const index = phase.epochs.findIndex((epoch) => epoch.entry.noteKey === entry.signer);
      const [epoch, held] = [phase.epochs[index], keys[index]];
      if (!epoch || !held?.length) return [];
      const note = this.opened(`${phase.result.id}/${entry.id}`, () => this.open(phase, epoch, held, entry));
      return note?.genuine && isOpenIn(phase, note.channel) ? note : [];
    });
    return inOrder(joinParts(notes));
  }

  /** Like `posts`, but waits until every signature has been checked. */
  async checkedPosts(phase: PhaseRecord, entries: readonly Entry<'note'>[]): Promise<PrivatePost[]> {
    // The first reading starts the checks.
    this.posts(phase, entries);
    await this.settled();
    return this.posts(phase, entries);
  }

  /** Resolves when no note is waiting for its check. */
  async settled(): Promise<void> {
    await Promise.all(this.checks);
  }

  private open(phase: PhaseRecord, epoch: KeyEpoch, keys: ChannelKey[], { id, sealed }: Entry<'note'>) {
    // A game master tries a key for each player on each note, so this is done with as little as possible.
    const bytes = fromBase64Url(sealed);
    const key = keys.find(({ readers }) => open(this.noteKeyOf(readers), bytes));
    const signed = key && openNote(key.readers, phase.result.id, sealed);
    const author = signed && authorOf(epoch, key, signed.value);
    if (!signed || !author) return null;
    const isMine = this.isMine(phase, signed.value);
    const note: Opened = { ...signed.value, id, channel: key.channel, isMine, author, genuine: false };
    const check = signed.isBy(author).then((genuine) => {
      this.checks.delete(check);
      note.genuine = genuine;
      this.checked++;
      this.onChecked();
    });
    this.checks.add(check);
    return note;
  }

  private noteKeyOf(readers: Uint8Array): Uint8Array {
    return this.noteKeys(readers, () => noteKeyFor(readers));
  }
}
