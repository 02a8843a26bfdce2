import { test } from 'vitest';
import { withSeededCrypto } from '../support/chaos-crypto';

/** A test whose randomness follows from its title, with Node's fast curves in place of tweetnacl's. */
export const seededTest = (title, work) => test(title, () => withSeededCrypto(title, work));

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
