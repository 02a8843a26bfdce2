/** What the game master sees. Their device replays the game from the chain, as the host does. */
import { isBallot, type Menu, type Seat } from '../../engine/core';
import type { Replay, Step } from '../audit/types';
import type { Referee } from '../host/referee';
import { scheduledIn } from '../record/master';
import { latest, weakMemo } from '../record/memo';
import { readySeats, type PhaseRecord } from '../record/record';
import { phaseChat } from '../record/talk';
import { cleanPost, shownNames } from '../wire/text';
import type { Attendance, Overview, SeatOverview } from './master-types';
import type { Sources } from './phase-view';

/** What a seat's own player did in a phase. */
interface Activity {
  /** The key of whoever held the seat throughout, if anyone did. */
  holder: string | undefined;
  hadToMove: boolean;
  hasMoved: boolean;
  wasSeen: boolean;
}

const offersAnything = ({ ballot, actions }: Menu) => ballot.length > 0 || actions.some((offer) => !offer.unavailable);

/** `phases` is oldest first, and ends with the open one. */
function attendanceOf(phases: readonly Activity[], holder: string | undefined): Attendance {
  const turns = phases.filter((phase) => phase.hadToMove && phase.holder === holder);
  const open = phases.at(-1);
  const isMissed = (phase: Activity) => phase !== open && !phase.hasMoved;
  const lastSeen = phases.findLastIndex(({ wasSeen }) => wasSeen);
  return {
    missed: turns.filter(isMissed).length,
    missedInARow: open?.hasMoved
      ? 0
      : turns.slice(turns.findLastIndex((one) => one.hasMoved) + 1).filter(isMissed).length,
    lastSeen: lastSeen < 0 ? null : lastSeen,
  };
}

export class OverviewMaker {
  private readonly closed = weakMemo<{ step: Step; activity: Activity[] }>();
  private readonly replay = latest<Replay>();
  private readonly seats = latest<SeatOverview[]>();

  constructor(private readonly sources: Sources) {}

  overview(referee: Referee, now: PhaseRecord): Overview {
    const { round, table, game } = referee;
    const { ledger } = this.sources;
    // In order, so that the referee adds up each phase's receipts only once.
    const past = round.phases.slice(1).map((next, index) => this.past(referee, round.phases[index] ?? next, next));
    return {
      state: referee.opening(now).state,
      seats: this.seats([now, now.receipts.length, round.holders, phaseChat(ledger, now)], () =>
        this.seatsIn(referee, now, [...past.map(({ activity }) => activity), this.activityIn(referee, now)]),
      ),
      replay: this.replay([now], () => ({
        game,
        setup: table.setup,
        names: shownNames(table.seats),
        dealt: referee.opening(round.phases[0] ?? now).state,
        steps: past.map(({ step }) => step),
      })),
      scheduled: this.scheduled(referee),
    };
  }

  private scheduled({ round, table, keys }: Referee): Overview['scheduled'] {
    const { ledger } = this.sources;
    const hostHas = (id: string) => ledger.host === table.master?.key || this.sources.isShared(id);
    const wanted = new Set(scheduledIn(ledger, round, keys.cueKey).map(({ id }) => id));
    // One that never left this device leaves together with its withdrawal.
    const known = scheduledIn(ledger, round, keys.cueKey, hostHas).filter(({ id }) => wanted.has(id) || hostHas(id));
    return known.map(({ id, text }) => ({
      id,
      text: cleanPost(text),
      waiting: !hostHas(id),
      isLeaving: !wanted.has(id),
    }));
  }

  private past(referee: Referee, phase: PhaseRecord, next: PhaseRecord) {
    return this.closed(next, () => {
      const { state: after, events } = referee.opening(next);
      const step = { before: referee.opening(phase).state, queue: referee.standing(phase).queue, events, after };
      return { step, activity: this.activityIn(referee, phase) };
    });
  }

  private activityIn(referee: Referee, phase: PhaseRecord): Activity[] {
    const { game } = referee;
    const { state } = referee.opening(phase);
    const moved = [...referee.standing(phase).queue.map(({ seat }) => seat), ...readySeats(phase)];
    const seen = new Set([...phase.receipts, ...phaseChat(this.sources.ledger, phase)].map(({ seat }) => seat));
    return (phase.epochs[0]?.holders ?? []).map(({ key }, seat) => {
      // What is done in a clone's name is not its dead player's doing.
      const isOwn = game.speaker(state, seat) === seat;
      return {
        holder: phase.epochs.at(-1)?.holders[seat]?.key === key ? key : undefined,
        hadToMove: isOwn && this.canMove(referee, phase, seat),
        hasMoved: isOwn && moved.includes(seat),
        wasSeen: isOwn && seen.has(seat),
      };
    });
  }

  private canMove(referee: Referee, phase: PhaseRecord, seat: Seat): boolean {
    const { state } = referee.opening(phase);
    return phase.result.turn.awaited.includes(seat) && offersAnything(referee.game.menu(state, seat));
  }

  private seatsIn(referee: Referee, now: PhaseRecord, activity: Activity[][]): SeatOverview[] {
    const { game, round } = referee;
    const { state } = referee.opening(now);
    const { queue } = referee.standing(now);
    return round.holders.map(({ key }, seat) => {
      const moves = queue.filter((one) => one.seat === seat).map(({ move }) => move);
      const phases = activity.flatMap((seats) => seats[seat] ?? []);
      return {
        view: game.view(state, seat),
        speaker: game.speaker(state, seat),
        canMove: this.canMove(referee, now, seat),
        action: moves.flatMap((move) => (isBallot(move) ? [] : move))[0] ?? null,
        vote: moves.find(isBallot)?.vote ?? null,
        ...attendanceOf(phases, key),
      };
    });
  }
}
