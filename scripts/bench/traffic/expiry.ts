import { sum, times, type Finding } from '../report';
import { Meter } from '../world/meter';
import { DAY, HOUR, SECOND } from '../world/time';
import { playDays } from './days';
import { atMost, explain, size, type SceneOptions } from './findings';

const OPENINGS = 6;
const YOUNG = 20;
/** While the first mail events expire, just after the last have, and when those posted in their place have too. */
const OLD = [44, 48, 58, 93];

/** A guest's mean traffic for an opening, with nobody else online, at each age of a room in which nothing happens. */
export async function openAtAges(seed: string, days: number) {
  const { party, guest } = await playDays({ seed, players: 8, days, loadsADay: 5, linesADay: 100 });
  const { time } = party.world;
  const born = time.now - days * DAY;

  async function visit(stay: number) {
    await party.open(guest);
    await time.pass(stay);
    await party.waitFor('the mailbox to be read', () => guest.room.hasCaughtUp);
    await party.close(guest);
    await time.pass(HOUR);
  }

  async function openAt(age: number) {
    await time.pass(born + age * DAY - time.now);
    guest.meter.reset();
    // Whatever has expired since the last visit may be posted again once.
    await visit(200 * SECOND);
    const first = Meter.mean([guest.meter]);
    guest.meter.reset();
    for (let i = 0; i < OPENINGS; i++) await visit(35 * SECOND);
    return { age, first, later: Meter.mean([guest.meter], OPENINGS) };
  }

  const young = await openAt(YOUNG);
  const old = [];
  for (const age of OLD) old.push(await openAt(age));
  return { young, old };
}

export async function measureExpiry({ scale, seed }: SceneOptions): Promise<Finding[]> {
  const { young, old } = await openAtAges(seed, Math.max(1, Math.round(10 * scale)));
  for (const { age, first, later } of [young, ...old]) {
    explain(`The first opening on day ${age}`, first);
    explain('Each later one', later);
  }
  const bothWays = (meter: Meter) => sum(['up', 'down'].map((way) => meter.total(way).bytes));
  const [baseline, later] = [bothWays(young.later), old.map((one) => bothWays(one.later))];
  const first = old.map((one) => bothWays(one.first));
  const most = Math.max(...later);
  return [
    {
      what: 'Opening a room that is older than its mail events’ expiry, both ways',
      ours: `${size(most)}, ${times(most / baseline)}`,
      baseline: `at ${YOUNG} days: ${size(baseline)}`,
      target: atMost(most, 1.5 * baseline, '1.5 ×'),
      samples: { ages: OLD, ours: later, baseline },
    },
    {
      what: 'The first opening after mail events have expired',
      ours: size(Math.max(...first)),
      samples: { ages: OLD, ours: first },
    },
  ];
}
