/** How often a test repeats itself: `all` times, or `few` where NIGHTWOOD_SAMPLE is set. Its title gives the number. */
export const repeats = (all: number, few: number) => (process.env.NIGHTWOOD_SAMPLE ? few : all);
