/** How many runs or players a test takes: `all`, or `few` in a plain `npm test`, which sets NIGHTWOOD_SAMPLE. Its title gives the number. */
export const repeats = (all: number, few: number) => (process.env.NIGHTWOOD_SAMPLE ? few : all);
