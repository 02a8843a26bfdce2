/**
 * The schema of every kind of entry, and how entries are read and signed. `docs/protocol.md` describes what they mean.
 */
import * as v from 'valibot';
import { toJson } from '../../crypto/bytes';
import { signEnvelopeAsync, type Envelope } from '../../crypto/envelope';
import type { Signer } from '../../crypto/keys';
import { ChoiceSchema, ClaimSchema, SeatSchema } from '../../engine/core';
import { Bytes, Count, Key, PostTimeSchema, Round, text, Time } from './fields';
import { LIMITS } from './limits';
import { NetworkSchema } from './network';
import { PaceSchema } from './pace';
import { ScoreSheetSchema, TotalsSchema } from './scores';

const Name = text(LIMITS.nameLength);
const LocalPlayerInfoSchema = v.object({ host: Key, number: Count, bot: v.boolean() });
/** Marks a local player: a member on a host's device, whose keys are derived from that host's seed and this number. */
export type LocalPlayerInfo = v.InferOutput<typeof LocalPlayerInfoSchema>;
/** How a member presents their character. Format 1 has neither field. */
const character = { portrait: v.optional(text(LIMITS.portraitLength)), about: v.optional(text(LIMITS.aboutLength)) };
const HolderSchema = v.object({
  key: Key,
  box: Key,
  name: Name,
  lodging: v.optional(LocalPlayerInfoSchema),
  /** Among members whose names look alike, the one with the lowest rank took the name first. It defaults to 0. */
  nameRank: v.optional(Count),
  ...character,
});
/** The member who plays a seat. */
export type Holder = v.InferOutput<typeof HolderSchema>;
const DealerKindSchema = v.picklist(['browser', 'command']);
/** What a dealer runs in: a spare browser, or `nightwood host`. */
export type DealerKind = v.InferOutput<typeof DealerKindSchema>;
const MemberSchema = v.object({
  ...HolderSchema.entries,
  plays: v.boolean(),
  /** The counter of the member's last join that the host has processed. */
  order: Count,
  /** Set for a device that takes no seat, and is there only to host. */
  dealer: v.optional(DealerKindSchema),
  /** Set for someone who has asked to be the game master. It counts while they are the organiser. */
  master: v.optional(v.literal(true)),
});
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
  secretBallot: v.optional(v.literal(true)),
});

/** A running timer has a deadline; a paused one has the milliseconds that were left. */
const TimerSchema = v.union([v.strictObject({ deadline: Time }), v.strictObject({ paused: Time })]);
export type Timer = v.InferOutput<typeof TimerSchema>;

const ReceiptSchema = v.object({
  declaration: Key,
  seat: SeatSchema,
  verdict: Bytes,
  /**
   * The move record: what was declared, sealed under the game's secret, so that a later host can go on from the chain
   * alone.
   */
  minute: Bytes,
  /** Present on an accepted ballot. */
  vote: v.optional(v.nullable(ChoiceSchema)),
  /** Present on an accepted "ready", or on taking one back. */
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
/**
 * The key commitments of the room's old secret (`closes`) and new one (`opens`), and the new secret for each member who
 * stays.
 */
export type KeyRotation = v.InferOutput<typeof KeyRotationSchema>;

export const Install = text(32);
export const CallLink = text(LIMITS.callLength);

/**
 * One change of host, as encoded envelopes: the succession and, for an election, the entries that prove its majority.
 */
const HostChangeSchema = v.object({ succession: Bytes, proof: v.array(Bytes) });
export type HostChange = v.InferOutput<typeof HostChangeSchema>;

/**
 * A key rotation as a checkpoint records it. `id` and `boxes` are the id and the members' box keys of the roster that
 * made it.
 */
const PastKeyRotationSchema = v.object({ ...KeyRotationSchema.entries, id: Key, round: Count, boxes: v.array(Key) });
export type PastKeyRotation = v.InferOutput<typeof PastKeyRotationSchema>;

const AppointmentSchema = v.object({ key: Key, appointment: Key, answered: Count });
/** A dealer's organiser, the id of the entry that appointed them, and how many commands were answered since. */
export type Appointment = v.InferOutput<typeof AppointmentSchema>;

const Members = v.pipe(v.array(MemberSchema), v.maxLength(LIMITS.members));
const Leavers = v.pipe(v.array(FormerMemberSchema), v.maxLength(LIMITS.members));

/**
 * What starts a key epoch: new keys and a sealed part for every seat. `talk` lists the chat and notes that count up to
 * here.
 */
const epochFields = { phase: Count, seatKeys: v.array(Key), noteKey: Key, sealed: v.array(Bytes), talk: v.array(Key) };

/** The terms of a game: which game, its rules version, its setup and its pace. */
export const TermsSchema = v.object({ game: text(24), rules: Count, setup: v.unknown(), pace: PaceSchema });
export type Terms = v.InferOutput<typeof TermsSchema>;
/** The terms, with the commitment to the host's secret for that game and the box key that is derived from it. */
const terms = { ...TermsSchema.entries, commitment: Key, box: Key };

/** `round` counts the room's games from 0, and `phase` the phases of one game. */
const entry = <K extends string, F extends v.ObjectEntries>(kind: K, fields: F) =>
  v.object({ kind: v.literal(kind), room: v.string(), round: Round, ...fields });

/** The host's entries form one chain: each cites the one before. `cause` is the command that a dealer wrote it for. */
const chained = <K extends string, F extends v.ObjectEntries>(kind: K, fields: F) =>
  entry(kind, { prev: v.nullable(Key), ...fields, cause: v.optional(Key) });

const BodySchema = v.variant('kind', [
  chained('roster', {
    members: Members,
    removed: v.array(Key),
    renewal: v.optional(KeyRotationSchema),
    left: v.optional(Leavers),
    /** A new link to a voice call, or null to take it off. It rides on a roster because older apps ignore it there. */
    call: v.optional(v.nullable(CallLink)),
  }),
  chained('lobby', { ...terms, starting: v.boolean() }),
  /** A game's first lobby, with a summary of the chain before it. Format 1 has no checkpoints. */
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
    /** Every change of host, from the room's first host to this entry's signer. */
    lineage: v.array(HostChangeSchema),
    organiser: v.optional(AppointmentSchema),
    /** The scores of all the games before it, once there has been one. */
    scores: v.optional(TotalsSchema),
    call: v.optional(CallLink),
  }),
  chained('table', {
    ...terms,
    seats: v.array(v.object({ ...HolderSchema.entries, commitment: v.nullable(Key) })),
    /** Set if a dealer made the table. */
    dealer: v.optional(v.literal(true)),
    /** Absent in a game of format 1, which has no private channel but a faction's notes. */
    format: v.optional(v.literal(2)),
    master: v.optional(v.object({ key: Key, box: Key, name: Name })),
  }),
  /** Its `phase` is the one that it opens. Result 0 is the deal. */
  chained('result', {
    ...epochFields,
    turn: TurnSchema,
    board: v.unknown(),
    news: v.array(v.unknown()),
    deadline: Time,
    /** The time on the host's clock when it signed. */
    opened: v.optional(Time),
    /** In the deal, each seat's nonce, or null for one that the host did not wait for. */
    nonces: v.array(v.nullable(Key)),
    /** In a game's last result, the highest `order` in the lobby's chat. Later lines were said after the game. */
    lobbyChat: v.optional(Count),
    /** In a game's last result, its honours and predictions. */
    sheet: v.optional(ScoreSheetSchema),
    /** In the deal, the checkpoint before which everything is now to be archived. */
    keepFrom: v.optional(Key),
    /** In the deal, the game's secret for its game master. */
    forMaster: v.optional(SealedSecretSchema),
    /** What the game master wrote ahead, each with the id of its cue. */
    announcements: v.optional(v.array(v.object({ id: Key, text: text(LIMITS.postLength) }))),
  }),
  /** `followed` is the latest term in which a guest made one of the declarations that this entry answers. */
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
    /** The term that this succession begins. In format 1 it may be absent, as may `electors`. */
    term: v.optional(Count),
    /** Who could vote at this change of host, by seat. Null for a seat that has no share. */
    electors: v.optional(v.pipe(v.array(v.nullable(Key)), v.maxLength(LIMITS.members))),
    /** Set if the new host is a dealer: the member whose commands it takes. */
    organiser: v.optional(Key),
  }),
  /** A dealer's new organiser. Format 1 has no dealers, so neither this nor `answer`. */
  chained('organiser', { key: Key }),
  /** A dealer has carried out the organiser's next command, or gives its reason not to. */
  chained('answer', { command: Key, refusal: v.optional(text(32)) }),

  entry('join', {
    order: Count,
    box: Key,
    name: Name,
    plays: v.boolean(),
    ticket: Key,
    dealer: v.optional(DealerKindSchema),
    master: v.optional(v.literal(true)),
    ...character,
  }),
  /** `command` is parsed apart, so that a dealer can answer one that it doesn't know. */
  entry('command', { appointment: Key, order: Count, command: v.unknown() }),
  /** Where a member wants reminders sent, sealed to the dealer. */
  entry('subscription', { order: Count, sealed: Bytes }),
  /** A dealer no longer sends reminders to the endpoint that has this digest. */
  entry('dropped', { digest: Key }),
  entry('commit', { against: Key, commitment: Key }),
  entry('nonce', { table: Key, nonce: Key }),
  /**
   * With a null `phase` it is talk between games, signed by the member's own key. In a phase, one that the game master
   * signs is an announcement. `again` names the late line that it repeats.
   */
  entry('chat', {
    phase: v.nullable(Count),
    order: Count,
    text: text(LIMITS.postLength),
    claim: v.optional(ClaimSchema),
    again: v.optional(Key),
    reply: v.optional(Key),
    time: v.optional(PostTimeSchema),
  }),
  entry('cue', { order: Count, sealed: Bytes }),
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
 * A member's entry is accepted in only one encoding: the schema's fields, in the schema's order. Every player holds the
 * key that signs notes, so one could otherwise re-encode another's note and watch who sends it again.
 */
const isCanonical = (body: Body, json: string) => JSON.stringify(body) === json;

/**
 * `ignoreBOM` keeps a byte order mark in the text, so that it fails to parse instead of being a second valid encoding.
 */
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
/**
 * Schemas by kind. `v.variant` tries each kind in turn, which takes about three times as long when a long room is
 * reopened.
 */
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

const MAX_BYTES: Partial<Record<Kind, number>> = {
  command: LIMITS.largeCommandBytes,
  chat: LIMITS.postBytes,
  cue: LIMITS.postBytes,
};

const maxBytesOf = (body: Body) =>
  'prev' in body ? LIMITS.hostEntryBytes : (MAX_BYTES[body.kind] ?? LIMITS.playerEntryBytes);

function parse(envelope: Envelope): Entry | null {
  const { id, signer, bytes } = envelope;
  const body = bytes.length <= LIMITS.hostEntryBytes ? readBody(envelope.body) : null;
  if (!body || bytes.length > maxBytesOf(body)) return null;
  return Object.assign(body, { id, signer, envelope });
}

/** The entry in an envelope, or null if it is malformed or too large. */
export function readEntry(envelope: Envelope): Entry | null {
  let entry = parsed.get(envelope);
  if (entry === undefined) parsed.set(envelope, (entry = parse(envelope)));
  return entry;
}

/** Encodes a body in the one form that `readEntry` accepts. */
export const encodeBody = (body: Body): Uint8Array => toJson(v.safeParse(BodySchema, body).output);

/** Signs a body, and throws if it is one that no device would accept. */
export async function signEntry(signer: Signer, body: Body): Promise<Envelope> {
  const envelope = await signEnvelopeAsync(signer, encodeBody(body));
  if (!readEntry(envelope)) throw new RangeError(`This ${body.kind} entry is malformed or too large`);
  return envelope;
}
