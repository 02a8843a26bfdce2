/** 48 bits: two entries of one game are as good as never mistaken for each other. */
export const SHORT_ID = 8;

/** How parcels name an entry. */
export const shortId = ({ id }: { id: string }) => id.slice(0, SHORT_ID);
