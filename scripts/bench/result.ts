import type { Page } from '@playwright/test';
import { until, type Lab } from './lab';
import { openAll, openEndPhase, rest, watchHeading } from './phones';
import { compare, kB, sum, type Finding } from './report';
import { dealtRoom, PLAYERS } from './rooms';
import { stockRoom } from './stock-webrtc';

/** All that `pages` send from `start` until a second after the last has shown what it was watching for. */
async function bytesSent(pages: Page[], start: number): Promise<number> {
  for (const page of pages) await until(page, () => probe.marks.shown);
  await rest();
  const sends = pages.map((page) => page.evaluate((at) => probe.sends.filter((one) => one.at >= at), start));
  return sum((await Promise.all(sends)).flat().map(({ bytes }) => bytes));
}

async function publishResult(host: Page, pages: Page[]) {
  const endPhase = await openEndPhase(host);
  for (const page of pages) await watchHeading(page);
  await rest();
  const start = await endPhase();
  const sent = await bytesSent(pages, start);
  const writes = await host.evaluate((at) => probe.cached.filter((one) => one.at >= at), start);
  if (writes.length === 0) throw new Error('The host saved no result');
  return { sent, size: Math.max(...writes.map(({ bytes }) => bytes)) };
}

async function sendByStock(sender: Page, pages: Page[], size: number): Promise<number> {
  for (const page of pages) await page.evaluate(() => void (probe.marks = {}));
  return bytesSent(pages, await sender.evaluate((bytes) => stock.put(bytes), size));
}

export async function measureResult(lab: Lab): Promise<Finding[]> {
  const stock = await stockRoom(lab, PLAYERS);
  const pages = await openAll(lab, await dealtRoom());
  const [host, sender] = [pages[0], stock.pages[0]];
  if (!host || !sender) throw new Error('The rooms are empty');

  const samples = { ours: [] as number[], baseline: [] as number[] };
  while (samples.ours.length < lab.runs) {
    const { sent, size } = await publishResult(host, pages);
    samples.ours.push(sent);
    samples.baseline.push(await sendByStock(sender, stock.pages, size));
  }
  await stock.close();
  return [compare('Bytes sent to bring one result to 14 peers', samples, { unit: kB, name: 'y-webrtc', most: 0.25 })];
}
