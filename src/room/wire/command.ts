/** What an organiser can ask of a dealer. Each command is named after the host's method that carries it out. */
import * as v from 'valibot';
import { SeatSchema } from '../../engine/core';
import { CallLink, Install, TermsSchema } from './entry';
import { Count, Key, Round, text } from './fields';
import { LIMITS } from './limits';
import { NetworkSchema } from './network';

const Name = text(LIMITS.nameLength);

const command = <N extends string, F extends v.ObjectEntries>(name: N, fields: F) =>
  v.strictObject({ name: v.literal(name), ...fields });

/** Strict, so that a dealer refuses a newer app's command rather than carry out a part of it. */
export const CommandSchema = v.variant('name', [
  command('configure', { terms: TermsSchema }),
  command('start', {}),
  command('startAnyway', {}),
  /** `wasDealt`: the organiser had seen the deal, and so meant to leave a game, not just to call off its start. */
  command('again', { from: Round, starting: v.boolean(), wasDealt: v.boolean() }),
  command('pause', { phase: Count, paused: v.boolean() }),
  command('extend', { phase: Count, ms: Count }),
  command('endPhase', { phase: Count }),
  command('lodge', { names: v.array(Name) }),
  command('renameLocalPlayer', { key: Key, to: Name }),
  command('remove', { keys: v.array(Key) }),
  command('handSeat', { seat: SeatSchema, key: Key }),
  command('handSeatToBot', { seat: SeatSchema, botName: Name }),
  command('setNetwork', { network: NetworkSchema }),
  command('pinCall', { link: v.nullable(CallLink) }),
  command('appoint', { key: Key }),
  command('handHosting', { key: Key }),
  command('resign', { key: Key, install: v.optional(Install) }),
  command('letDeal', { key: Key }),
  command('declineDealer', { key: Key }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

const WAYS_OUT: (Command['name'] | undefined)[] = ['again', 'appoint', 'resign'];

/** Whether a command leads to a new game or a new organiser. These have a limit of their own, so no room gets stuck. */
export const isWayOut = (entry: { command: unknown }) => WAYS_OUT.includes(readCommand(entry)?.name);

/** The command in an entry, or null if only a newer app knows it. */
export function readCommand({ command }: { command: unknown }): Command | null {
  const parsed = v.safeParse(CommandSchema, command);
  return parsed.success ? parsed.output : null;
}
