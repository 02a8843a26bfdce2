import { timer } from '../timing';

const ASKING_INTERVAL = 30_000;
/** In seconds. Less than this is the delay of the request, and no fault of the clock. */
const TOLERANCE = 10;

/** The time to put on events. Relays refuse those from too far in the past or the future, and phones' clocks do err. */
export interface Clock {
  /** In seconds. */
  now(): number;
  /** Sets this clock by the site's server, and tells whether that changed it. */
  correct(): Promise<boolean>;
}

/** In milliseconds, or NaN. */
async function timeAtSite(): Promise<number> {
  try {
    // The query keeps any cache on the way from answering with an old date.
    const { headers } = await fetch(`network.json?${Math.random()}`, { method: 'HEAD', cache: 'no-store' });
    return Date.parse(headers.get('date') ?? '');
  } catch {
    return NaN;
  }
}

export function createClock(trueTime: () => Promise<number> = timeAtSite): Clock {
  const rest = timer();
  let offset = 0;
  return {
    now: () => Math.round(Date.now() / 1000 + offset),
    async correct() {
      if (rest.isSet()) return false;
      rest.set(ASKING_INTERVAL, () => {});
      const measured = ((await trueTime()) - Date.now()) / 1000;
      const isOff = Math.abs(measured - offset) > TOLERANCE;
      if (isOff) offset = measured;
      return isOff;
    },
  };
}
