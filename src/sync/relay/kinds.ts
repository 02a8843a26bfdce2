// The kinds of Nostr event that the app uses. Relays store kinds under 10,000, and only pass on 20,000 to 29,999.

/** Mail events and spare requests. No NIP assigns this kind. */
export const MAILBOX_KIND = 4817;
/** Format 1's mail events. A relay that follows NIP-78 shows this kind only to its author. */
export const LEGACY_KIND = 78;
/** WebRTC signalling. */
export const SIGNAL_KIND = 24_817;
/** Broadcasts for devices that WebRTC doesn't reach. */
export const BROADCAST_KIND = 24_818;
