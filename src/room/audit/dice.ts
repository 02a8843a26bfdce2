/** Checks that the dice were seeded with every player's own nonce, so that the host couldn't choose the deal. */
import { fromBase64Url } from '../../crypto/bytes';
import { commitment } from '../../crypto/derive';
import type { Evidence } from '../device/evidence';
import type { Entry } from '../wire/entry';
import type { Finding, Remark } from './types';

type Nonces = Entry<'result'>['nonces'];

export function checkNonces({ seats }: Entry<'table'>, nonces: Nonces): Finding | null {
  if (nonces.length !== seats.length) return { kind: 'dice' };
  const seat = nonces.findIndex(
    (nonce, i) => nonce !== null && commitment(fromBase64Url(nonce)) !== seats[i]?.commitment,
  );
  return seat < 0 ? null : { kind: 'dice', seat };
}

/**
 * Names the seats whose nonce is missing, or wasn't signed for this table by its player. The host may have made up the
 * latter.
 */
export function nonceRemarks({ table, others }: Evidence, nonces: Nonces): Remark[] {
  const opened = others.filter((entry) => entry.kind === 'nonce').filter((entry) => entry.table === table.id);
  const isSigned = (seat: number) =>
    opened.some(({ signer, nonce }) => signer === table.seats[seat]?.key && nonce === nonces[seat]);
  const seats = [...table.seats.keys()];
  return [
    { kind: 'missing-nonce' as const, seats: seats.filter((seat) => !nonces[seat]) },
    { kind: 'unsigned-nonce' as const, seats: seats.filter((seat) => nonces[seat] && !isSigned(seat)) },
  ].filter((remark) => remark.seats.length > 0);
}
