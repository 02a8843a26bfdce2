import { toBase64Url, toJson } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';
import type { Evidence } from '../device/evidence';
import type { Fault, Remark } from './types';

const LENGTH = 8;

/** Whether a remark shows that the host had some choice, so that the game is not plainly verified. */
export const isDoubt = ({ kind }: Remark) => ['missing-nonce', 'unsigned-nonce', 'redrawn', 'overruled'].includes(kind);

export const changedOutcome = (remark: Remark) => 'changedOutcome' in remark;

/**
 * A short fingerprint of the audited game, for people to compare between a file and a player's phone. It is the start
 * of the table's id. If there is a fault, a doubt or a delay that changed an outcome, a digest of those follows,
 * because whoever has a file could remove their evidence from it.
 */
export function markOf({ table, chain }: Evidence, fault: Fault | null, remarks: readonly Remark[]): string {
  const held = remarks.filter((remark) => isDoubt(remark) || changedOutcome(remark));
  const start = table.id.slice(0, LENGTH);
  if (!fault && held.length === 0) return start;
  const digest = hash(toJson([table.id, chain.findLast(({ kind }) => kind === 'result')?.id, fault?.kind, held]));
  return `${start}·${toBase64Url(digest).slice(0, LENGTH)}`;
}
