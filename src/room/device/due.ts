/**
 * Whether a moment has come that was set at most `longest` ahead. If it is further off than that, the clock has been
 * put back since, and waiting for it would take as long as the step.
 */
export const isDue = (moment: number, now: number, longest: number) => moment <= now || moment - now > longest;
