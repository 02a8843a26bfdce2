/** Eight characters are 48 bits, so a collision within one game is very unlikely. */
export const SHORT_ID = 8;

/** How parcels name an entry. */
export const shortId = ({ id }: { id: string }) => id.slice(0, SHORT_ID);
