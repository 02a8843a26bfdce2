import { toBase64Url } from '../../src/crypto/bytes';
import type { Lab } from './lab';
import { openLink, phoneOf, rest } from './phones';
import { median, ms, times, type Finding } from './report';
import { longRoom, type BenchRoom } from './rooms';

/** tweetnacl is timed on only every 25th entry, since all would take half a minute a run. */
const SAMPLING = 25;
const MIN_SPEEDUP = 20;
const RESPONSIVE_MS = 100;

/** A member's phone with an empty cache takes the whole room from a peer. */
async function catchUp(lab: Lab, room: BenchRoom, member: number) {
  const page = await phoneOf(lab, room, member, []);
  await openLink(lab, page, room);
  const stored = await page.waitForFunction(
    (left) => probe.cached.find(({ entries }) => (left -= entries) <= 0)?.at,
    room.entries.length,
    { polling: 100 },
  );
  const end = Number(await stored.jsonValue());
  await page.locator('[data-phase]').waitFor();
  await rest();
  const { start, tasks } = await page.evaluate(() => ({ start: probe.channels[0] ?? NaN, tasks: probe.longTasks }));
  await page.goto('about:blank');
  await page.context().close();
  return {
    time: end - start,
    block: Math.max(0, ...tasks.filter(({ at }) => at >= start).map((task) => task.duration)),
  };
}

export async function measureVerify(lab: Lab): Promise<Finding[]> {
  const room = await longRoom(5000);
  const peer = await phoneOf(lab, room, 1);
  await openLink(lab, peer, room);
  await peer.evaluate(async () => void (await navigator.serviceWorker.ready));
  const bare = await lab.newPhone();
  await lab.visit(bare, 'nacl');

  const samples = { ours: [] as number[], baseline: [] as number[] };
  const blocks: number[] = [];
  for (let run = 0; run < lab.runs; run++) {
    const { time, block } = await catchUp(lab, room, 2 + run);
    samples.ours.push(time);
    blocks.push(block);
    const some = room.entries.filter((_, i) => i % SAMPLING === run).map(({ bytes }) => toBase64Url(bytes));
    samples.baseline.push(((await bare.evaluate((it) => timeNacl(it), some)) * room.entries.length) / some.length);
  }

  const [ours, baseline, block] = [median(samples.ours), median(samples.baseline), median(blocks)];
  return [
    {
      what: 'Fetching, verifying and taking in 5,000 entries from a peer',
      ours: `${ms(ours)}, ${times(baseline / ours)} faster`,
      baseline: `tweetnacl, verifying only: ${ms(baseline)}`,
      target: { text: `≥ ${MIN_SPEEDUP} × faster`, isMet: baseline >= MIN_SPEEDUP * ours },
      samples,
    },
    {
      what: 'The longest task on the main thread meanwhile',
      ours: block > 0 ? ms(block) : 'under 50 ms',
      target: { text: `≤ ${RESPONSIVE_MS} ms`, isMet: block <= RESPONSIVE_MS },
      samples: { blocks },
    },
  ];
}
