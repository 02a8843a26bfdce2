import * as v from 'valibot';
import type { Seat } from '../../engine/core';
import { RoomError, send, type Device } from '../device/device';
import { validName } from '../device/valid-name';
import { callLinkIn } from '../host/call';
import { earlierTerms } from '../host/checkpoint';
import type { Controls } from '../host/controls';
import { checkTerms } from '../host/terms';
import { pendingCommands, pendingTerms } from '../record/commands';
import { readCommand, type Command } from '../wire/command';
import type { Terms } from '../wire/entry';
import { NetworkSchema, type RoomNetwork } from '../wire/network';
import { same } from '../wire/same';

/** Commands that end the organiser's appointment, and so make void any that follow them. */
const FINAL: (Command['name'] | undefined)[] = ['appoint', 'handHosting', 'resign', 'letDeal'];

/**
 * The controls of a room that a dealer hosts. Each signs a command, and resolves once that is stored. Whether the
 * dealer carried it out shows later, in the view's `commands`.
 */
export class Organiser implements Controls {
  constructor(private readonly device: Device) {}

  async configure(change: (terms: Terms, earlier: Terms[]) => Terms): Promise<void> {
    const { ledger } = this.device;
    const round = ledger.record.rounds.at(-1);
    if (!round || round.table) return;
    const pending = pendingTerms(ledger);
    const earlier = earlierTerms(ledger);
    const { game, rules, setup, pace } = change(pending ?? round.lobby, pending ? [pending, ...earlier] : earlier);
    const terms = { game, rules, setup, pace };
    checkTerms(this.device, terms);
    await this.send({ name: 'configure', terms }).catch((error: unknown) => {
      throw error instanceof RoomError && error.problem === 'too-many' ? new RoomError('too-many-changes') : error;
    });
  }

  start(): Promise<void> {
    return this.send({ name: 'start' });
  }

  startAnyway(): Promise<void> {
    return this.send({ name: 'startAnyway' });
  }

  again(from: number, starting: boolean): Promise<void> {
    const wasDealt = !!this.device.ledger.record.rounds[from]?.phases.length;
    return this.send({ name: 'again', from, starting, wasDealt });
  }

  pause(phase: number, paused: boolean): Promise<void> {
    return this.send({ name: 'pause', phase, paused });
  }

  extend(phase: number, ms: number): Promise<void> {
    return this.send({ name: 'extend', phase, ms });
  }

  endPhase(phase: number): Promise<void> {
    return this.send({ name: 'endPhase', phase });
  }

  /** Adds bots. Nobody can share a dealer's device. */
  async lodge(names: readonly string[], bot: boolean): Promise<void> {
    if (!bot) throw new RoomError('dealer-and-sharers');
    await this.send({ name: 'lodge', names: names.map(validName) });
  }

  async renameLocalPlayer(key: string, name: string): Promise<void> {
    await this.send({ name: 'renameLocalPlayer', key, to: validName(name) });
  }

  remove(...keys: string[]): Promise<void> {
    return this.send({ name: 'remove', keys });
  }

  handSeat(seat: Seat, key: string): Promise<void> {
    return this.send({ name: 'handSeat', seat, key });
  }

  async handSeatToBot(seat: Seat, name: string): Promise<void> {
    await this.send({ name: 'handSeatToBot', seat, botName: validName(name) });
  }

  async setNetwork(network: RoomNetwork): Promise<void> {
    if (!v.is(NetworkSchema, network)) throw new RoomError('bad-network');
    await this.send({ name: 'setNetwork', network });
  }

  async pinCall(text: string | null): Promise<void> {
    await this.send({ name: 'pinCall', link: text === null ? null : callLinkIn(text) });
  }

  appoint(key: string): Promise<void> {
    return this.send({ name: 'appoint', key });
  }

  handHosting(key: string): Promise<void> {
    return this.send({ name: 'handHosting', key });
  }

  resign(key: string): Promise<void> {
    const { signer, install } = this.device;
    return this.send({ name: 'resign', key, ...(key === signer.key && { install }) });
  }

  letDeal(key: string): Promise<void> {
    return this.send({ name: 'letDeal', key });
  }

  declineDealer(key: string): Promise<void> {
    return this.send({ name: 'declineDealer', key });
  }

  private async send(command: Command): Promise<void> {
    const { ledger } = this.device;
    const { organiser, rounds } = ledger.record;
    if (!organiser) throw new RoomError('overtaken');
    const pending = pendingCommands(ledger);
    // People tap again when nothing seems to happen. Only added time is meant to add up.
    if (command.name !== 'extend' && same(pending.at(-1)?.command, command)) return;
    if (pending.some((entry) => FINAL.includes(readCommand(entry)?.name))) throw new RoomError('handing-over');
    const { appointment, answered } = organiser;
    const order = answered + pending.length;
    await send(this.device, { kind: 'command', round: rounds.length - 1, appointment, order, command });
  }
}
