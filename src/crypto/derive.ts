import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { toJson, toBase64Url } from './bytes';

export const hash = (bytes: Uint8Array): Uint8Array => sha256(bytes);

/** 32 bytes for one purpose, which tell nothing of `secret` or of what it yields for any other. */
export function derive(secret: Uint8Array, purpose: string, ...context: (string | number)[]): Uint8Array {
  return hmac(sha256, secret, toJson(['nightwood/1', purpose, ...context]));
}

/** Binds its author to `secret` without showing it. */
export const commitment = (secret: Uint8Array): string => toBase64Url(derive(secret, 'commitment'));
