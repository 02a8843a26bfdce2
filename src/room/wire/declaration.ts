/**
 * Encrypts and opens declarations (a seat's move, "ready" or decoy), and the verdict and move record in their receipts.
 */
import * as v from 'valibot';
import { concat, fromBase64Url, randomBytes, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Signer } from '../../crypto/keys';
import { noise, open, seal, sealedLength } from '../../crypto/seal';
import {
  isBallot,
  MoveSchema,
  slotOf,
  type Ballot,
  type Move,
  type Refusal,
  type Seat,
  type Turn,
} from '../../engine/core';
import type { Entry, Format, Receipt } from './entry';
import { decode, Key, Time } from './fields';
import { openSigned, readSigned, sealSigned, type Signed } from './signed-value';

/**
 * The padded sizes of a declaration's two ciphertexts. Format 2 just fits the longest move, since decoys are most of a
 * game's bytes.
 */
const PADDED_BYTES = { 1: { host: 384, faction: 320 }, 2: { host: 304, faction: 240 } } as const;
const VERDICT_BYTES = 24;

/** A declaration's format is inferred from its size, since a game file doesn't say what format its room was in. */
export const formatOf = ({ forHost }: Pick<Entry<'declaration'>, 'forHost'>): Format =>
  forHost.length === Math.ceil((sealedLength(PADDED_BYTES[1].host) * 4) / 3) ? 1 : 2;

const SaysSchema = v.union([
  v.strictObject({ move: MoveSchema }),
  /**
   * "Ready" counts only once the host has the declarations in `after`, so it can't end a phase ahead of the seat's own
   * move.
   */
  v.strictObject({ ready: v.boolean(), after: v.pipe(v.array(Key), v.maxLength(2)) }),
  v.strictObject({ decoy: v.literal(true) }),
]);
export type Says = v.InferOutput<typeof SaysSchema>;

/**
 * `at` is the player's time, and rises with each declaration of a seat. `reply` is a one-time key for the host's
 * verdict.
 */
const StatementSchema = v.object({ at: Time, reply: Key, says: SaysSchema });
export type Statement = v.InferOutput<typeof StatementSchema>;

/** A seat has at most one declaration that counts in each slot. A later one replaces it. */
export type Slot = 'ballot' | 'action' | 'ready';
export const slotFor = (says: Says): Slot | null =>
  'move' in says ? slotOf(says.move) : 'ready' in says ? 'ready' : null;

/** Whether a move's receipt shows it to everyone. */
export const isOpenBallot = (move: Move, turn: Turn): move is Ballot => isBallot(move) && !turn.secretBallot;

export type Verdict = 'accepted' | Refusal | 'superseded' | 'not-yours';

export interface DeclarationKeys {
  /** The id of the result that opened the phase. */
  result: string;
  seat: Seat;
  /** The key that the seat's box shares with the host's. */
  withHost: Uint8Array;
}

/**
 * Makes one ciphertext for the host and one for the author's faction, each of a fixed size whatever is declared. The
 * faction's holds the statement for an action, and random bytes for anything else.
 */
export async function sealDeclaration(
  { result, seat, withHost }: DeclarationKeys,
  device: Signer,
  faction: Uint8Array | null,
  at: number,
  says: Says,
  format: Format = 2,
): Promise<{ forHost: string; forFaction: string }> {
  const statement: Statement = { at, reply: toBase64Url(randomBytes(32)), says };
  const shared = faction && 'move' in says && !isBallot(says.move);
  const size = PADDED_BYTES[format];
  return {
    forHost: await sealSigned(withHost, size.host, device, ['declaration', result, seat], statement),
    forFaction: toBase64Url(
      shared ? seal(derive(faction, 'pick', seat), toJson(statement), size.faction) : noise(size.faction),
    ),
  };
}

export const openDeclaration = (keys: DeclarationKeys, entry: Entry<'declaration'>): Signed<Statement> | null =>
  openSigned(
    StatementSchema,
    keys.withHost,
    PADDED_BYTES[formatOf(entry)].host,
    ['declaration', keys.result, keys.seat],
    entry.forHost,
  );

export const openPick = (faction: Uint8Array, seat: Seat, entry: Entry<'declaration'>): Statement | null =>
  decode(StatementSchema, open(derive(faction, 'pick', seat), fromBase64Url(entry.forFaction)));

/** The host's record of one declaration. It keeps the player's signature, so the chain alone shows who said what. */
export interface MoveRecord {
  signed: Signed<Statement>;
  accepted: boolean;
}

export const sealMoveRecord = (key: Uint8Array, { signed, accepted }: MoveRecord, format: Format = 2): string =>
  toBase64Url(seal(key, concat(Uint8Array.of(Number(accepted)), signed.plain), 1 + PADDED_BYTES[format].host));

/** `result` is the id of the result that opened the receipt's phase. */
export function openMoveRecord(key: Uint8Array, result: string, receipt: Receipt): MoveRecord | null {
  const plain = open(key, fromBase64Url(receipt.minute));
  const signed = plain && readSigned(StatementSchema, ['declaration', result, receipt.seat], plain.subarray(1));
  return signed && { signed, accepted: plain?.[0] === 1 };
}

export const sealVerdict = (statement: Statement, verdict: Verdict): string =>
  toBase64Url(seal(fromBase64Url(statement.reply), toJson(verdict), VERDICT_BYTES));

export const openVerdict = (statement: Statement, receipt: Receipt) =>
  decode(v.string(), open(fromBase64Url(statement.reply), fromBase64Url(receipt.verdict))) as Verdict | null;
