import * as v from 'valibot';
import { toJson } from '../../crypto/bytes';

export const MAX_SERVERS = 6;
/** Measured as JSON. The settings go into the room's link, which must still fit a QR code. */
const MAX_NETWORK_BYTES = 1500;

const address = (scheme: RegExp) => v.pipe(v.string(), v.maxLength(160), v.regex(scheme));
const Credential = v.optional(v.pipe(v.string(), v.maxLength(128)));
const few = <S extends v.GenericSchema>(item: S) => v.pipe(v.array(item), v.maxLength(MAX_SERVERS));

export const NetworkSchema = v.pipe(
  v.object({
    relays: few(address(/^wss?:\/\/\S+$/)),
    iceServers: few(v.object({ urls: address(/^(stun|turn)s?:\S+$/), username: Credential, credential: Credential })),
    /** Whether entries are also stored at the relays, for phones that are asleep or can't connect directly. */
    mailbox: v.boolean(),
  }),
  v.check((network) => toJson(network).length <= MAX_NETWORK_BYTES),
);

/** How a room's devices reach each other. An empty list stands for the site's defaults. */
export type RoomNetwork = v.InferOutput<typeof NetworkSchema>;

export const DEFAULT_NETWORK: RoomNetwork = { relays: [], iceServers: [], mailbox: true };
