import * as v from 'valibot';
import { toJson } from '../../crypto/bytes';
import { signEnvelopeAsync, type Envelope } from '../../crypto/envelope';
import type { Signer } from '../../crypto/keys';
import { ChoiceSchema, ClaimSchema, SeatSchema } from '../../engine/core';
import { Bytes, Count, Key, Round, text, Time } from './fields';
import { LIMITS } from './limits';
import { NetworkSchema } from './network';
import { PaceSchema } from './pace';

const Name = text(LIMITS.nameLength);
const LocalPlayerInfoSchema = v.object({ host: Key, number: Count, bot: v.boolean() });
/** Marks a member who lives on a host's device, with keys that come from that host's seed and this number. */
export type LocalPlayerInfo = v.InferOutput<typeof LocalPlayerInfoSchema>;
const HolderSchema = v.object({
  key: Key,
  box: Key,
  name: Name,
  lodging: v.optional(LocalPlayerInfoSchema),
  /** Of those whose names look alike, the lowest rank took the name first. Absent, it is 0. */
  nameRank: v.optional(Count),
});
/** The member who plays a seat. */
export type Holder = v.InferOutput<typeof HolderSchema>;
/** `order` is that of the member's last join to be taken in. */
const MemberSchema = v.object({ ...HolderSchema.entries, plays: v.boolean(), order: Count });
export type Member = v.InferOutput<typeof MemberSchema>;

const FormerMemberSchema = v.object({ key: Key, name: Name, order: Count });
/** Someone who left the room, or gave their place up to a player. Only a join after `order` brings them back. */
export type FormerMember = v.InferOutput<typeof FormerMemberSchema>;

const TurnSchema = v.object({
  phase: v.object({ kind: v.string(), number: Count }),
  winner: v.nullable(v.string()),
  awaited: v.array(SeatSchema),
  speakers: v.array(SeatSchema),
  notes: v.boolean(),
});

/** A running timer has a deadline; a paused one has the milliseconds that were left. */
const TimerSchema = v.union([v.strictObject({ deadline: Time }), v.strictObject({ paused: Time })]);
export type Timer = v.InferOutput<typeof TimerSchema>;

const ReceiptSchema = v.object({
  declaration: Key,
  seat: SeatSchema,
  verdict: Bytes,
  /** What was declared, sealed under the game's secret, so that any later host can go on from the chain alone. */
  minute: Bytes,
  /** Present on an accepted ballot. */
  vote: v.optional(v.nullable(ChoiceSchema)),
  /** Present on an accepted word that the seat is ready, or no longer is. */
  ready: v.optional(v.boolean()),
});
export type Receipt = v.InferOutput<typeof ReceiptSchema>;

const SealedSecretSchema = v.object({ from: Key, sealed: Bytes });
/** A secret sealed from one member's box to another's. */
export type SealedSecret = v.InferOutput<typeof SealedSecretSchema>;

const KeyRotationSchema = v.object({
  closes: Key,
  opens: Key,
  secrets: v.pipe(v.array(SealedSecretSchema), v.maxLength(LIMITS.members + 1)),
});
/** The doors of the room's old secret and of its new one, and a copy of the new one for each who stays. */
export type KeyRotation = v.InferOutput<typeof KeyRotationSchema>;

const Install = text(32);

/** One change of host, as envelopes: the succession, and for an election what shows that it had a majority. */
const HostChangeSchema = v.object({ succession: Bytes, proof: v.array(Bytes) });
export type HostChange = v.InferOutput<typeof HostChangeSchema>;

/** A renewal as a checkpoint recalls it. `boxes` are those of its roster, and `id` is that roster's. */
const PastKeyRotationSchema = v.object({ ...KeyRotationSchema.entries, id: Key, round: Count, boxes: v.array(Key) });
export type PastKeyRotation = v.InferOutput<typeof PastKeyRotationSchema>;

const Members = v.pipe(v.array(MemberSchema), v.maxLength(LIMITS.members));
const Leavers = v.pipe(v.array(FormerMemberSchema), v.maxLength(LIMITS.members));

/** New keys for every seat, and a part for every player. `talk` lists the chat and notes that count up to here. */
const epochFields = { phase: Count, seatKeys: v.array(Key), noteKey: Key, sealed: v.array(Bytes), talk: v.array(Key) };

/** What a game is played under. */
const TermsSchema = v.object({ game: text(24), rules: Count, setup: v.unknown(), pace: PaceSchema });
export type Terms = v.InferOutput<typeof TermsSchema>;
/** With the two things that come from the host's secret for that game. */
const terms = { ...TermsSchema.entries, commitment: Key, box: Key };

/** `round` counts the room's games from 0, and `phase` the phases of one game. */
const entry = <K extends string, F extends v.ObjectEntries>(kind: K, fields: F) =>
  v.object({ kind: v.literal(kind), room: v.string(), round: Round, ...fields });

/** The host's entries form one chain: each cites the one before. */
const chained = <K extends string, F extends v.ObjectEntries>(kind: K, fields: F) =>
  entry(kind, { prev: v.nullable(Key), ...fields });

const BodySchema = v.variant('kind', [
  chained('roster', {
    members: Members,
    removed: v.array(Key),
    renewal: v.optional(KeyRotationSchema),
    left: v.optional(Leavers),
  }),
  chained('lobby', { ...terms, starting: v.boolean() }),
  /** A game's first lobby, with all that the room needs to remember of the chain before it. Format 1 has none. */
  chained('checkpoint', {
    ...terms,
    starting: v.boolean(),
    install: Install,
    counts: v.object({ entries: Count, term: Count, elections: Count, followed: Count }),
    members: Members,
    removed: v.array(Key),
    left: Leavers,
    renewals: v.array(PastKeyRotationSchema),
    network: v.nullable(NetworkSchema),
    /** The last terms that the room has had for each game at each pace. */
    earlier: v.array(TermsSchema),
    /** From the founder to this entry's signer. */
    lineage: v.array(HostChangeSchema),
  }),
  chained('table', {
    ...terms,
    seats: v.array(v.object({ ...HolderSchema.entries, commitment: v.nullable(Key) })),
  }),
  /** Its `phase` is the one that it opens. Result 0 is the deal. */
  chained('result', {
    ...epochFields,
    turn: TurnSchema,
    board: v.unknown(),
    news: v.array(v.unknown()),
    deadline: Time,
    /** The host's clock as it signed. */
    opened: v.optional(Time),
    /** In the deal, each seat's nonce, or null for one that the host did not wait for. */
    nonces: v.array(v.nullable(Key)),
    /** In a game's last result, the highest `order` in the lobby's chat. Later lines were said after the game. */
    lobbyChat: v.optional(Count),
    /** In the deal, the checkpoint before which everything is now to be put away. */
    keepFrom: v.optional(Key),
  }),
  /** `followed` is the latest term in which another device made one of the declarations that it answers. */
  chained('receipt', { phase: Count, followed: Count, receipts: v.array(ReceiptSchema) }),
  chained('timer', { phase: Count, timer: TimerSchema }),
  chained('reveal', { secret: Key }),
  chained('network', { network: NetworkSchema }),
  /** `history` holds the seat's earlier parts, for its new holder. */
  chained('handover', { ...epochFields, seat: SeatSchema, to: HolderSchema, history: Bytes }),
  /** Signed by the old host; or by the new one, citing a majority's endorsements. */
  chained('succession', {
    host: v.object({ key: Key, install: Install }),
    endorsements: v.pipe(v.array(Key), v.maxLength(LIMITS.members)),
    secret: v.nullable(SealedSecretSchema),
    /** The one that it begins. Format 1 may have neither this nor `electors`. */
    term: v.optional(Count),
    /** Who could vote as the room changed hands, by seat. Null for a seat that has no share. */
    electors: v.optional(v.pipe(v.array(v.nullable(Key)), v.maxLength(LIMITS.members))),
  }),

  entry('join', { order: Count, box: Key, name: Name, plays: v.boolean(), ticket: Key }),
  entry('commit', { against: Key, commitment: Key }),
  entry('nonce', { table: Key, nonce: Key }),
  /** With no phase it is talk between games, signed by a member's own key. `again` names a line that came late. */
  entry('chat', {
    phase: v.nullable(Count),
    order: Count,
    text: text(LIMITS.chatLength),
    claim: v.optional(ClaimSchema),
    again: v.optional(Key),
  }),
  entry('declaration', { phase: Count, term: Count, forHost: Bytes, forFaction: Bytes }),
  entry('note', { phase: Count, sealed: Bytes }),
  entry('endorse', {
    term: Count,
    result: v.nullable(Key),
    head: Key,
    candidate: Key,
    install: Install,
    share: v.nullable(SealedSecretSchema),
  }),
]);

/** A room leaves format 1 at its first checkpoint. */
export type Format = 1 | 2;

export type Body = v.InferOutput<typeof BodySchema>;
export type Kind = Body['kind'];
export type Entry<K extends Kind = Kind> = Extract<Body, { kind: K }> & {
  id: string;
  signer: string;
  envelope: Envelope;
};
export type Lobby = Entry<'lobby' | 'checkpoint'>;
export type Checkpoint = Entry<'checkpoint'>;
export type HostEntry = Extract<Entry, { prev: string | null }>;

type Without<T, Field extends string> = T extends unknown ? Omit<T, Field> : never;
export type PlayerDraft = Without<Exclude<Body, { prev: string | null }>, 'room'>;
export type HostDraft = Without<Extract<Body, { prev: string | null }>, 'room' | 'prev'>;

export const isHostEntry = (candidate: Entry): candidate is HostEntry => 'prev' in candidate;

export const isLobby = (candidate: Entry): candidate is Lobby =>
  candidate.kind === 'lobby' || candidate.kind === 'checkpoint';

const parsed = new WeakMap<Envelope, Entry | null>();

/**
 * A member's entry has one spelling: the schema's fields, in its order. The whole table holds the key that signs notes,
 * and could otherwise respell another's note and see who sends it again.
 */
const isCanonical = (body: Body, json: string) => JSON.stringify(body) === json;

/** It keeps a byte order mark, which would otherwise be a second spelling. */
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
/** The variant tries each kind in turn, which a long room would pay for with every line of chat. */
const SCHEMAS = new Map<unknown, v.GenericSchema<unknown, Body>>(
  BodySchema.options.map((schema) => [schema.entries.kind.literal, schema]),
);

function readBody(bytes: Uint8Array): Body | null {
  try {
    const json = decoder.decode(bytes);
    const value = JSON.parse(json) as { kind?: unknown };
    const body = v.parse(SCHEMAS.get(value.kind) ?? BodySchema, value);
    return 'prev' in body || isCanonical(body, json) ? body : null;
  } catch {
    return null;
  }
}

function parse(envelope: Envelope): Entry | null {
  const { id, signer, bytes } = envelope;
  const body = bytes.length <= LIMITS.hostEntryBytes ? readBody(envelope.body) : null;
  if (!body || (!('prev' in body) && bytes.length > LIMITS.playerEntryBytes)) return null;
  return Object.assign(body, { id, signer, envelope });
}

/** The entry in an envelope, or null if it is malformed or too large. */
export function readEntry(envelope: Envelope): Entry | null {
  let entry = parsed.get(envelope);
  if (entry === undefined) parsed.set(envelope, (entry = parse(envelope)));
  return entry;
}

/** A body in the one spelling that is accepted. */
export const encodeBody = (body: Body): Uint8Array => toJson(v.safeParse(BodySchema, body).output);

/** Refuses to sign what no device would accept. */
export async function signEntry(signer: Signer, body: Body): Promise<Envelope> {
  const envelope = await signEnvelopeAsync(signer, encodeBody(body));
  if (!readEntry(envelope)) throw new RangeError(`This ${body.kind} entry is malformed or too large`);
  return envelope;
}
