import type { Clock } from '../platform';

export const systemClock: Clock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
  every(interval, run) {
    const timer = setInterval(run, interval);
    return () => clearInterval(timer);
  },
};
