/** A guest's phone with the app installed, a long room in its storage, and a slow processor. */
import type { Page } from '@playwright/test';
import { until, type Lab } from './lab';
import { install, openLink, seed } from './phones';
import type { BenchRoom } from './rooms';

const SLOWDOWN = 4;
export const GUEST = 1;

/** Runs `work` in a new tab of this phone, with the processor slowed. */
export async function inSlowTab<Value>(
  phone: Page,
  work: (tab: Page, memory: () => Promise<number>) => Promise<Value>,
) {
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

export async function installedPhone(lab: Lab, room: BenchRoom): Promise<Page> {
  const phone = await seed(lab, await lab.newProfile(), room, GUEST);
  await install(lab, phone);
  await phone.goto('about:blank');
  return phone;
}

export async function reopen(lab: Lab, tab: Page, room: BenchRoom): Promise<number> {
  await tab.addInitScript(() => probe.watch(() => document.querySelector('[data-phase]') !== null));
  await openLink(lab, tab, room);
  return until(tab, () => probe.marks.painted && probe.marks.painted - probe.openedAt);
}
