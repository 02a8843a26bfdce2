/** Drafts the score sheet of a game's last result. The audit drafts it again, from the predictions that it cites. */
import { toBase64Url } from '../../crypto/bytes';
import type { PhaseRecord } from '../record/record';
import { isOpenIn } from '../record/talk';
import { judgeGuesses, type Predicted } from '../scores/guesses';
import { isCredited } from '../scores/people';
import type { Entry } from '../wire/entry';
import { openNote, type Note } from '../wire/note';
import type { ScoreSheet } from '../wire/scores';
import type { Signed } from '../wire/signed-value';
import type { GameKeys } from './game-keys';
import type { Referee } from './referee';

/** The note in an entry, if it is a prediction. Its signature is not checked. */
export function predictionIn(
  keys: GameKeys,
  { epochs, result }: PhaseRecord,
  entry: Entry<'note'>,
): Signed<Note> | null {
  const epoch = epochs.findIndex((one) => one.entry.noteKey === entry.signer);
  const signed = openNote(keys.deadKey(result.phase, epoch), result.id, entry.sealed);
  return signed?.value.prediction ? signed : null;
}

/** The seats whose players may predict in a phase. */
function seatsOut(referee: Referee, phase: PhaseRecord): number[] {
  const { game, table } = referee;
  if (table.format === undefined || !isOpenIn(phase, 'dead')) return [];
  const { state } = referee.opening(phase);
  return [...table.seats.keys()].filter((seat) => game.speaker(state, seat) !== seat);
}

/** The last of a seat's predictions in a phase that was signed by the person whom the seat counts for. */
async function lastOf({ round }: Referee, { epochs }: PhaseRecord, seat: number, notes: readonly Signed<Note>[]) {
  const authors = epochs.map(({ holders }) => holders[seat]).filter((holder) => isCredited(round, seat, holder));
  // The sheet is public, so it cites no note that also holds talk.
  const own = notes.filter(({ value }) => value.seat === seat && value.text === '');
  for (const note of own.sort((a, b) => b.value.order - a.value.order)) {
    for (const key of new Set(authors.map((author) => author.key))) if (await note.isBy(key)) return note;
  }
  return undefined;
}

/** `phases` are all that were played, and `end` is the state that they led to. */
export async function draftScoreSheet(
  referee: Referee,
  phases: readonly PhaseRecord[],
  end: unknown,
  predictionsIn: (phase: PhaseRecord) => Signed<Note>[],
): Promise<ScoreSheet> {
  const { game, table } = referee;
  const played = phases.map((phase, index) => {
    const next = phases[index + 1];
    const { events } = next ? referee.opening(next) : referee.resolve(phase);
    return { before: referee.opening(phase).state, queue: referee.standing(phase).queue, events };
  });
  const candidates = phases.flatMap((phase) => {
    const seats = seatsOut(referee, phase);
    const notes = seats.length > 0 ? predictionsIn(phase) : [];
    return seats.map((seat) => ({ phase, seat, notes }));
  });

  const predicted: (Predicted & { signed: string })[] = [];
  for (const { phase, seat, notes } of candidates) {
    const note = await lastOf(referee, phase, seat, notes);
    const prediction = note?.value.prediction;
    if (prediction) predicted.push({ seat, phase: phase.result.phase, prediction, signed: toBase64Url(note.plain) });
  }
  return {
    honours: game.scoring.honours(played, end),
    guesses: judgeGuesses({ game, setup: table.setup, played, end }, predicted),
    predictions: predicted.map(({ phase, signed }) => ({ phase, signed })),
  };
}
