/** Encrypts a secret from one member to another: the room's secret, a game's secret, or a share of one. */
import { fromBase64Url, toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import type { SealedSecret } from './entry';

const keyFor = (own: Box, other: string, round: number) => derive(own.sharedWith(other), 'passed', round);

export const sealSecret = (from: Box, to: string, round: number, secret: Uint8Array): SealedSecret => ({
  from: from.key,
  sealed: toBase64Url(seal(keyFor(from, to, round), secret)),
});

export const openSecret = (own: Box, round: number, { from, sealed }: SealedSecret) =>
  open(keyFor(own, from, round), fromBase64Url(sealed));
