import type { NightRule } from './role';

/** A Hare sleeps. It names a suspect, to no effect, so that its night looks like anyone else's. */
export const hare: NightRule = { action: 'suspect', fromNight: 1, resolve: () => [] };
