/**
 * Drafts results and handovers. Each starts a key epoch: new keys for every seat, and a sealed part for every player.
 */
import { toBase64Url } from '../../crypto/bytes';
import { signingKeyOf } from '../../crypto/keys';
import { newsIn, noticesFor, type Outcome, type Seat, type Shapes } from '../../engine/core';
import type { PhaseRecord } from '../record/record';
import type { Entry, Holder, HostDraft } from '../wire/entry';
import { deadlineFor } from '../wire/pace';
import { openPart, sealHistory, sealParts, type History, type Part } from '../wire/sealed-part';
import type { Referee } from './referee';
import { draftScoreSheet, predictionIn } from './score-sheet';

/** Each seat's share of the game's secret, if it gets one. */
type Shares = (string | undefined)[];

export interface EpochInput {
  phase: number;
  epoch: number;
  outcome: Outcome<Shapes>;
  /** The phase that this result closes. Absent for the deal and for a handover. */
  closed?: PhaseRecord;
}

/** What the holder of `seat` is told in private. */
export function partFor(referee: Referee, { phase, epoch, outcome, closed }: EpochInput, seat: Seat): Part {
  const { game, table, keys } = referee;
  const { state, events } = outcome;
  const faction = game.faction(state, seat);
  const isDead = table.format !== undefined && game.speaker(state, seat) !== seat;
  return {
    view: game.view(state, seat),
    notices: noticesFor(events, seat),
    stood: closed
      ? referee.standing(closed).queue.filter((one) => game.speaker(referee.opening(closed).state, one.seat) === seat)
      : [],
    voices: [...table.seats.keys()]
      .filter((voice) => game.speaker(state, voice) === seat)
      .map((voice) => ({
        seat: voice,
        seed: toBase64Url(keys.seatSeed(phase, epoch, voice)),
        menu: game.menu(state, voice) as Part['voices'][number]['menu'],
      })),
    faction: faction === null ? null : toBase64Url(keys.factionKey(phase, epoch, faction)),
    dead: isDead ? toBase64Url(keys.deadKey(phase, epoch)) : undefined,
    noteSeed: toBase64Url(keys.noteSeed(phase, epoch)),
  };
}

/** The public keys of one key epoch. */
export async function epochKeys({ keys, table }: Referee, phase: number, epoch: number) {
  const [noteKey, ...seatKeys] = await Promise.all([
    signingKeyOf(keys.noteSeed(phase, epoch)),
    ...table.seats.map((_, seat) => signingKeyOf(keys.seatSeed(phase, epoch, seat))),
  ]);
  return { seatKeys, noteKey };
}

/** Every seat gets a new key and a part, even one that is out of the game, so that the entry's shape shows nothing. */
async function draftEpoch(referee: Referee, input: EpochInput, holders: Holder[], shares: Shares = []) {
  const { keys, table } = referee;
  const { phase, epoch } = input;
  const publicKeys = epochKeys(referee, phase, epoch);
  const parts = holders.map(({ box }, seat) => ({
    shared: keys.box.sharedWith(box),
    part: { ...partFor(referee, input, seat), share: shares[seat] },
  }));
  return {
    round: table.round,
    phase,
    sealed: sealParts(phase, parts),
    ...(await publicKeys),
  };
}

interface ResultOptions {
  talk?: string[];
  lobbyChat?: number;
  closed?: PhaseRecord;
  nonces?: (string | null)[];
  shares?: Shares;
  /** The notes that count in a phase. The last result looks among them for predictions. */
  notesIn?: (phase: PhaseRecord) => Entry<'note'>[];
}

/** The result that opens the round's next phase. */
export async function draftResult(
  referee: Referee,
  outcome: Outcome<Shapes>,
  now: number,
  { talk = [], lobbyChat, closed, nonces = [], shares, notesIn = () => [] }: ResultOptions,
): Promise<HostDraft & { kind: 'result' }> {
  const { game, table, round } = referee;
  const turn = game.turn(outcome.state);
  const previous = closed && 'deadline' in closed.timer ? closed.timer.deadline : null;
  const predictionsIn = (phase: PhaseRecord) =>
    notesIn(phase).flatMap((entry) => predictionIn(referee.keys, phase, entry) ?? []);
  const [epoch, sheet] = await Promise.all([
    draftEpoch(referee, { phase: round.phases.length, epoch: 0, outcome, closed }, round.holders, shares),
    turn.winner ? draftScoreSheet(referee, round.phases, outcome.state, predictionsIn) : undefined,
  ]);
  return {
    kind: 'result',
    ...epoch,
    turn,
    board: game.board(outcome.state),
    news: newsIn(outcome.events),
    deadline: deadlineFor(table.pace, game, turn.phase, now, previous),
    opened: now,
    talk,
    nonces,
    lobbyChat: turn.winner ? lobbyChat : undefined,
    sheet,
  };
}

/** Every part that a seat's holders have been given so far. */
export const historyOf = ({ keys, round }: Referee, seat: Seat): History =>
  round.phases
    .flatMap(({ epochs }) => epochs)
    .flatMap(({ entry, holders }): History => {
      const [holder, sealed] = [holders[seat], entry.sealed[seat]];
      const part = holder && sealed && openPart(keys.box.sharedWith(holder.box), entry.phase, sealed);
      return part ? [[entry.id, part]] : [];
    });

/**
 * Gives a seat, with all that it was told, to another member. Every seat's key is replaced: that locks out the old
 * device without showing which seats it spoke for.
 */
export async function draftHandover(
  referee: Referee,
  phase: PhaseRecord,
  seat: Seat,
  to: Holder,
  talk: string[],
): Promise<HostDraft> {
  const { keys, round } = referee;
  const input = { phase: phase.result.phase, epoch: phase.epochs.length, outcome: referee.opening(phase) };
  return {
    kind: 'handover',
    ...(await draftEpoch(referee, input, round.holders.with(seat, to))),
    seat,
    to,
    talk,
    history: sealHistory(keys.box.sharedWith(to.box), historyOf(referee, seat)),
  };
}
