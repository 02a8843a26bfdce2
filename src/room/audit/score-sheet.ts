import { fromBase64Url } from '../../crypto/bytes';
import type { Referee } from '../host/referee';
import { draftScoreSheet } from '../host/score-sheet';
import type { PhaseRecord } from '../record/record';
import { readNote } from '../wire/note';
import { same } from '../wire/same';
import type { Finding } from './types';

/** Compares a last result's score sheet with the replay's. In a game of format 1 the host's app may write none. */
export async function checkScoreSheet(referee: Referee, last: PhaseRecord): Promise<Finding | null> {
  const { sheet, turn } = last.result;
  if (!turn.winner || (!sheet && referee.table.format === undefined)) return null;
  const cited = ({ result }: PhaseRecord) =>
    (sheet?.predictions ?? [])
      .filter(({ phase }) => phase === result.phase)
      .flatMap(({ signed }) => readNote(result.id, fromBase64Url(signed)) ?? []);
  const due = await draftScoreSheet(referee, referee.round.phases.slice(0, -1), referee.opening(last).state, cited);
  return same(sheet, due) ? null : { kind: 'scores' };
}
