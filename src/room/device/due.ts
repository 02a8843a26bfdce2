/**
 * Whether `moment`, which was scheduled at most `longest` ahead, has come. If it is now further off than that, the
 * clock has been set back, and it counts as due so that the wait doesn't grow by the size of the step.
 */
export const isDue = (moment: number, now: number, longest: number) => moment <= now || moment - now > longest;
