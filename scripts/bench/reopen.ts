import type { Page } from '@playwright/test';
import { roomId } from '../../src/room/link';
import { until, type Lab } from './lab';
import { seed } from './phones';
import { compare, MB, ms, type Finding } from './report';
import { longRoom, type BenchRoom } from './rooms';
import { scrollFindings } from './scroll';
import { GUEST, inSlowTab, installedPhone, reopen } from './slow-phone';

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
  ];
}

export async function measureScale(lab: Lab): Promise<Finding[]> {
  const [small, large] = [await longRoom(5000), await longRoom(50_000)];
  const [smallPhone, largePhone] = [await installedPhone(lab, small), await installedPhone(lab, large)];
  const load = (phone: Page, room: BenchRoom) =>
    inSlowTab(phone, async (tab, memory) => ({ time: await reopen(lab, tab, room), memory: await memory() }));

  // Scrolling comes first, so that neither phone's first opening is counted.
  const scrolling = await scrollFindings(lab, largePhone, large, '50,000 short lines');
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
