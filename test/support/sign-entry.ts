import { signEnvelope } from '../../src/crypto/envelope';
import { spell } from '../../src/room/wire/entry';

/** Signs any body at once, for tests that make up entries. */
export const signEntry = (signer, body) => signEnvelope(signer, spell(body));
