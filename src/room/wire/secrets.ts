/** Encrypts a secret from one member to another: the room's secret, a game's secret, or a share of one. */
import { fromBase64Url, toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Box } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import type { Passed } from './entry';

const keyFor = (own: Box, other: string, round: number) => derive(own.sharedWith(other), 'passed', round);

export const pass = (from: Box, to: string, round: number, secret: Uint8Array): Passed => ({
  from: from.key,
  sealed: toBase64Url(seal(keyFor(from, to, round), secret)),
});

export const receive = (own: Box, round: number, { from, sealed }: Passed) =>
  open(keyFor(own, from, round), fromBase64Url(sealed));
