import { isHost, RoomError, type RoomProblem } from '../device/device';
import { isDue } from '../device/due';
import type { HostContext } from '../host/context';
import type { Host } from '../host/host';
import { pendingCommands } from '../record/commands';
import type { RoomRecord } from '../record/record';
import { isBot } from '../record/seating';
import { readCommand, type Command } from '../wire/command';
import type { Entry } from '../wire/entry';
import { objectionTo } from './objections';

/** Commands that write one entry, and would write it again if they were run twice. */
const ADDITIVE: Command['name'][] = ['extend', 'lodge'];
/** Commands that stop waiting for the players, and so must not overtake what those have already sent. */
const CUTTING_SHORT: (Command['name'] | undefined)[] = ['endPhase', 'startAnyway'];
/** With no relay in reach the mailbox is never read, and commands still come directly or by parcel. */
const MAILBOX_WAIT_MS = 20_000;

/** The duty that a host has as a dealer: to carry out the organiser's commands, and answer each in the chain. */
export class Dealer {
  private waiting: { command: string; until: number } | undefined;

  constructor(
    private readonly host: Host,
    private readonly context: HostContext,
    private readonly isReadingMail: () => boolean,
    private readonly steadyClock: () => number,
  ) {}

  /** Answers the next command, and returns whether there was one. */
  async step(): Promise<boolean> {
    const { device } = this.context;
    const [entry] = pendingCommands(device.ledger);
    if (!entry || this.awaitsMail(entry)) return false;
    const refusal = await this.carryOut(entry);
    const { organiser, rounds } = device.ledger.record;
    // A command that changes the host or the organiser ends the appointment, and that is its answer.
    if (!isHost(device) || organiser?.appointment !== entry.appointment) return true;
    return this.context.append({ kind: 'answer', round: rounds.length - 1, command: entry.id, refusal });
  }

  /** A Classic game's moves lie in the mailbox beside the commands, and come out of it in any order. */
  private awaitsMail(entry: Entry<'command'>): boolean {
    const isClassic = this.context.round?.lobby.pace.kind === 'classic';
    if (!isClassic || !CUTTING_SHORT.includes(readCommand(entry)?.name) || !this.isReadingMail()) return false;
    const now = this.steadyClock();
    if (this.waiting?.command !== entry.id) this.waiting = { command: entry.id, until: now + MAILBOX_WAIT_MS };
    return !isDue(this.waiting.until, now, MAILBOX_WAIT_MS);
  }

  private async carryOut(entry: Entry<'command'>): Promise<RoomProblem | undefined> {
    const { record } = this.context.device.ledger;
    const command = readCommand(entry);
    if (!command) return 'old-dealer';
    // The dealer may have been stopped between a command's entries and its answer.
    const isBegun = record.lastCommand === entry.id;
    if (isBegun && ADDITIVE.includes(command.name)) return undefined;
    const objection = objectionTo(command, entry.round, this.context.device, this.host.hold());
    if (objection) return isBegun ? undefined : objection;
    try {
      await this.context.onBehalfOf(entry.id, () => run(this.host, isBegun ? restOf(command, record) : command));
      return undefined;
    } catch (error) {
      if (error instanceof RoomError) return isBegun ? undefined : error.problem;
      throw error;
    }
  }
}

/** What is left of a command that was begun. Most are safe to run again as they are. */
function restOf(command: Command, { members }: RoomRecord): Command {
  if (command.name !== 'handSeatToBot') return command;
  // Its first entry added the bot.
  return { name: 'handSeat', seat: command.seat, key: members.findLast(isBot)?.key ?? '' };
}

function run(host: Host, command: Command): Promise<void> {
  switch (command.name) {
    case 'configure':
      return host.configure(() => command.terms);
    case 'start':
    case 'startAnyway':
      return host[command.name]();
    case 'again':
      return host.again(command.from, command.starting);
    case 'pause':
      return host.pause(command.phase, command.paused);
    case 'extend':
      return host.extend(command.phase, command.ms);
    case 'endPhase':
      return host.endPhase(command.phase);
    case 'lodge':
      return host.lodge(command.names, true);
    case 'renameLocalPlayer':
      return host.renameLocalPlayer(command.key, command.to);
    case 'remove':
      return host.remove(...command.keys);
    case 'handSeat':
      return host.handSeat(command.seat, command.key);
    case 'handSeatToBot':
      return host.handSeatToBot(command.seat, command.botName);
    case 'setNetwork':
      return host.setNetwork(command.network);
    case 'pinCall':
      return host.pinCall(command.link);
    case 'resign':
      return host.resign(command.key, command.install);
    case 'appoint':
    case 'handHosting':
    case 'letDeal':
    case 'declineDealer':
      return host[command.name](command.key);
  }
}
