import type { Device } from '../device/device';
import { latest } from '../record/memo';
import { finalResult, heldRounds, type PhaseRecord, type RoundRecord } from '../record/record';
import { fixedTalk } from '../record/talk';
import { isCredited } from '../scores/people';
import { standingsOf } from '../scores/standings';
import { areTotalsFalse, totalsOf } from '../scores/totals';
import { same } from '../wire/same';
import type { Prediction } from '../wire/scores';
import type { Sources } from './phase-view';
import type { OwnPrediction, ScoresView } from './types';

/** Returns a function that gives the scores, and adds them up again only after a game or a change of members. */
export function scoresViewer(device: Device): () => ScoresView {
  const cache = latest<ScoresView>();
  return () => {
    const { games, ledger, signer } = device;
    const { record } = ledger;
    const ended = finalResult(heldRounds(record).findLast(finalResult));
    return cache([record.checkpoints.at(-1), ended, record.members, record.left, games.length], () => {
      const { people, ...totals } = totalsOf(record, games);
      return {
        ...totals,
        standings: standingsOf(people, record, signer.key),
        isDisputed: areTotalsFalse(record, games),
      };
    });
  };
}

function lastPredictionIn({ ledger, reader, isShared }: Sources, round: RoundRecord, phase: PhaseRecord) {
  const entries = ledger.find('note', phase.result.round, phase.result.phase);
  const own = phase.epochs.flatMap(({ entry, holders }, epoch) => {
    const written = entries.filter(({ signer }) => signer === entry.noteKey);
    return reader.notes.posts(phase, written).flatMap(({ id, seat, isMine, prediction }): OwnPrediction[] => {
      if (!prediction || !isMine || !isCredited(round, seat, holders[seat])) return [];
      const listed = fixedTalk(phase, epoch);
      const progress = listed ? (listed.has(id) ? 'sent' : 'late') : isShared(id) ? 'sent' : 'saved';
      return [{ value: prediction, progress }];
    });
  });
  return own.at(-1);
}

/** Whether the game's score sheet has this prediction as the seat's. */
function isOnSheet(round: RoundRecord, seat: number | undefined, { winner, roles }: Prediction): boolean {
  const guesses = finalResult(round)?.sheet?.guesses.filter(({ by }) => by === seat) ?? [];
  const counted = {
    winner: guesses.find(({ on }) => on === null)?.answer ?? null,
    roles: guesses.flatMap(({ on, answer }) => (on === null ? [] : { seat: on, role: answer })),
  };
  return same(counted, { winner, roles });
}

export function ownPrediction(sources: Sources, round: RoundRecord): OwnPrediction | null {
  for (const phase of round.phases.toReversed()) {
    const hand = sources.reader.hand(phase);
    // Nobody comes back into a game, so there are none before this.
    if (!hand?.part.dead) break;
    const last = lastPredictionIn(sources, round, phase);
    if (!last) continue;
    return finalResult(round) ? { ...last, progress: isOnSheet(round, hand.seat, last.value) ? 'sent' : 'late' } : last;
  }
  return null;
}
