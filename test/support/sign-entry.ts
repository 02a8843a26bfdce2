import { signEnvelope } from '../../src/crypto/envelope';
import { encodeBody } from '../../src/room/wire/entry';

/** Signs any body at once, for tests that make up entries. */
export const signEntry = (signer, body) => signEnvelope(signer, encodeBody(body));
