import type { Page } from '@playwright/test';
import { roomId } from '../../src/room/link';
import { until, type Lab } from './lab';
import { install, openLink, seed } from './phones';
import { compare, count, MB, median, ms, percentile, type Finding } from './report';
import { longRoom, type BenchRoom } from './rooms';

const SLOWDOWN = 4;
const GUEST = 1;
/** Two frames at 60 Hz, and a little for the clock's grain. */
const SMOOTH_MS = 34;

/** Runs `work` in a new tab of this phone, with the processor slowed. */
async function inSlowTab<Value>(phone: Page, work: (tab: Page, memory: () => Promise<number>) => Promise<Value>) {
  const tab = await phone.context().newPage();
  const devtools = await phone.context().newCDPSession(tab);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const value = await work(tab, async () => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize + backingStorageSize;
  });
  await tab.close();
  return value;
}

async function installedPhone(lab: Lab, room: BenchRoom): Promise<Page> {
  const phone = await seed(lab, await lab.newProfile(), room, GUEST);
  await install(lab, phone);
  await phone.goto('about:blank');
  return phone;
}

async function reopen(lab: Lab, tab: Page, room: BenchRoom): Promise<number> {
  await tab.addInitScript(() => probe.watch(() => document.querySelector('[data-phase]') !== null));
  await openLink(lab, tab, room);
  return until(tab, () => probe.marks.painted && probe.marks.painted - probe.openedAt);
}

/** Runs inside the page. Opens the chat, and flings it upwards at 3,600 px a second for 240 frames. */
async function scrollChat() {
  const frame = () => new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const start = performance.now();
  [...document.querySelectorAll<HTMLElement>('nav button')].find((tab) => tab.innerText.includes('Chat'))?.click();
  await frame();
  await new Promise((resolve) => setTimeout(resolve));
  const opening = performance.now() - start;

  const log = document.querySelector('[role=log]');
  if (!log) throw new Error('The chat did not open');
  const gaps: number[] = [];
  let travelled = 0;
  for (let last = await frame(); gaps.length < 240;) {
    const before = log.scrollTop;
    log.scrollTop -= 60;
    travelled += before - log.scrollTop;
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  if (travelled < 0.9 * 60 * gaps.length) throw new Error(`The chat scrolled only ${travelled} px`);
  return { opening, gaps };
}

async function chatFindings(lab: Lab, phone: Page, room: BenchRoom): Promise<Finding[]> {
  const { opening, gaps } = await inSlowTab(phone, async (tab) => {
    await reopen(lab, tab, room);
    return tab.evaluate(scrollChat);
  });
  const slow = percentile(gaps, 0.95);
  const size = count(room.entries.length);
  return [
    { what: `Opening its chat, at ${size}`, ours: ms(opening), samples: { opening } },
    {
      what: `Scrolling it: the median frame; the 95th percentile; the longest`,
      ours: [median(gaps), slow, Math.max(...gaps)].map(ms).join('; '),
      target: { text: `95th ≤ ${SMOOTH_MS} ms`, isMet: slow <= SMOOTH_MS },
      samples: { gaps },
    },
  ];
}

export async function measureReopen(lab: Lab): Promise<Finding[]> {
  const room = await longRoom(5000);
  const phone = await installedPhone(lab, room);
  const bare = await seed(lab, await lab.newProfile(), room, GUEST);
  const loadBare = async (tab: Page) => {
    await lab.visit(tab, 'cache', { room: roomId(room.invitation.host), entries: String(room.entries.length) });
    return until(tab, () => probe.marks.shown && probe.marks.shown - probe.openedAt);
  };
  const loadApp = (tab: Page) => reopen(lab, tab, room);

  const samples = { ours: [] as number[], baseline: [] as number[] };
  // The first opening of each fills the browser's caches, and isn't counted.
  for (let run = 0; run <= lab.runs; run++) {
    const [ours, baseline] = [await inSlowTab(phone, loadApp), await inSlowTab(bare, loadBare)];
    if (run === 0) continue;
    samples.ours.push(ours);
    samples.baseline.push(baseline);
  }
  return [
    compare('Reopening a room of 5,000 entries, CPU slowed 4 ×', samples, { unit: ms, name: 'y-indexeddb', most: 2.5 }),
    ...(await chatFindings(lab, phone, room)),
  ];
}

export async function measureScale(lab: Lab): Promise<Finding[]> {
  const [small, large] = [await longRoom(5000), await longRoom(50_000)];
  const [smallPhone, largePhone] = [await installedPhone(lab, small), await installedPhone(lab, large)];
  const load = (phone: Page, room: BenchRoom) =>
    inSlowTab(phone, async (tab, memory) => ({ time: await reopen(lab, tab, room), memory: await memory() }));

  // Scrolling comes first, so that neither phone's first opening is counted.
  const scrolling = await chatFindings(lab, largePhone, large);
  await load(smallPhone, small);
  const runs: Record<'large' | 'small', { time: number; memory: number }>[] = [];
  while (runs.length < lab.runs)
    runs.push({ large: await load(largePhone, large), small: await load(smallPhone, small) });

  const samples = (figure: 'time' | 'memory') => ({
    ours: runs.map((run) => run.large[figure]),
    baseline: runs.map((run) => run.small[figure]),
  });
  const against = { name: 'at 5,000', most: 12 };
  return [
    compare('Reopening a room of 50,000 entries, CPU slowed 4 ×', samples('time'), { ...against, unit: ms }),
    compare('Its memory', samples('memory'), { ...against, unit: MB }),
    ...scrolling,
  ];
}
