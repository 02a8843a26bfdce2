/**
 * What a dealer refuses beyond what any host does. A command may have waited for days, so it must still fit the room.
 * And unlike a host, an organiser doesn't know the game's secret, so no command may lead to it.
 */
import { findGame, type Device, type RoomProblem } from '../device/device';
import type { Hold } from '../host/holds';
import { isCutOffBy, organiserOf, wouldPoolShares } from '../record/dealers';
import { finalResult, openPhase } from '../record/record';
import { seated, startProblem } from '../record/seating';
import type { Command } from '../wire/command';

/** `signedIn` is the round that the organiser was looking at. */
export function objectionTo(
  command: Command,
  signedIn: number,
  { ledger, games }: Device,
  hold: Hold | null,
): RoomProblem | null {
  const { rounds, members, host } = ledger.record;
  const present = rounds.at(-1);
  const round = rounds[signedIn] === present ? present : undefined;
  const phase = openPhase(round)?.result.phase;

  switch (command.name) {
    case 'configure':
      return round && !round.table ? null : 'overtaken';
    case 'start': {
      if (!round || round.table) return 'overtaken';
      const game = findGame(games, round.lobby);
      return game && startProblem(game, round.lobby.setup, seated(members, game).length) ? 'cannot-start' : null;
    }
    case 'again':
      return command.from === present?.lobby.round && (command.wasDealt || present.phases.length === 0)
        ? null
        : 'overtaken';
    case 'pause':
    case 'extend':
      return command.phase === phase ? null : 'phase-over';
    case 'endPhase':
      return command.phase !== phase ? 'phase-over' : hold && 'held';
    case 'startAnyway':
      return round ? hold && 'held' : 'overtaken';
    case 'handSeatToBot':
      return round ? null : 'phase-over';
    case 'handSeat':
      if (!round) return 'phase-over';
      // A game master holds the secret anyway.
      if (round.table?.master?.key === organiserOf(ledger.record)) return null;
      return wouldPoolShares(round, command.seat, command.key) ? 'too-many-seats' : null;
    case 'setNetwork': {
      const dealer = members.find(({ key }) => key === host.key);
      return isCutOffBy(command.network, dealer) ? 'needs-mailbox' : null;
    }
    case 'handHosting':
    case 'resign':
    case 'letDeal':
      // The next host would be given the secret, and may be a device of the organiser's.
      return present?.table && !finalResult(present) ? 'game-on' : null;
    default:
      return null;
  }
}
