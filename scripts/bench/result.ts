import type { Page } from '@playwright/test';
import { until, type Lab } from './lab';
import { openAll, rest } from './phones';
import { compare, kB, ms, sum, type Finding } from './report';
import { dealtRoom, PLAYERS } from './rooms';
import { stockRoom } from './stock-webrtc';

/** Only a result fills a frame this far. */
const LARGE_SEND = 8000;

const sendsSince = (page: Page, start: number) =>
  page.evaluate((at) => probe.sends.filter((one) => one.at >= at), start);

/** When the last of `pages` showed what it was watching for, and all that they sent until they had come to rest. */
async function outcome(pages: Page[], start: number) {
  const shown: number[] = [];
  // One by one, so that the asking itself takes little of the machine.
  for (const page of pages) shown.push(await until(page, () => probe.marks.shown));
  await rest();
  const sends = await Promise.all(pages.map((page) => sendsSince(page, start)));
  return { end: Math.max(...shown), bytes: sum(sends.flat().map(({ bytes }) => bytes)), byFirst: sends[0] ?? [] };
}

async function endPhase(host: Page, pages: Page[]) {
  await host.getByRole('button', { name: 'Host’s controls' }).click();
  const button = await host.getByRole('button', { name: 'End this phase now' }).elementHandle();
  for (const page of pages) {
    await page.evaluate(() => {
      const title = () => document.querySelector('h1')?.textContent;
      const before = title();
      probe.watch(() => title() !== before);
    });
  }
  await rest();
  const start = await button.evaluate((element: HTMLElement) => {
    const now = Date.now();
    element.click();
    return now;
  });
  const { end, bytes, byFirst } = await outcome(pages, start);
  const sentAt = byFirst.find((send) => send.bytes > LARGE_SEND)?.at;
  if (sentAt === undefined) throw new Error('The host sent no result');
  const size = Math.max(
    ...(await host.evaluate((at) => probe.cached.filter((one) => one.at >= at), start)).map((one) => one.bytes),
  );
  return { time: end - start, delivery: end - sentAt, bytes, size };
}

async function deliver(sender: Page, pages: Page[], size: number) {
  for (const page of pages) await page.evaluate(() => void (probe.marks = {}));
  const start = await sender.evaluate((bytes) => stock.put(bytes), size);
  const { end, bytes } = await outcome(pages, start);
  return { time: end - start, bytes };
}

export async function measureResult(lab: Lab): Promise<Finding[]> {
  const stock = await stockRoom(lab, PLAYERS);
  const pages = await openAll(lab, await dealtRoom());
  const [host, sender] = [pages[0], stock.pages[0]];
  if (!host || !sender) throw new Error('The rooms are empty');

  const runs = [];
  while (runs.length < lab.runs) {
    const ours = await endPhase(host, pages);
    runs.push({ ours, stock: await deliver(sender, stock.pages, ours.size) });
  }
  await stock.close();

  const name = 'y-webrtc';
  const baseline = runs.map(({ stock }) => stock.time);
  return [
    compare(
      'Bytes sent to bring one result to 14 peers',
      { ours: runs.map(({ ours }) => ours.bytes), baseline: runs.map(({ stock }) => stock.bytes) },
      { unit: kB, name, most: 0.25 },
    ),
    compare(
      'From the host’s resolving to the last of 14 screens',
      { ours: runs.map(({ ours }) => ours.time), baseline },
      { unit: ms, name, most: 1.5 },
    ),
    compare(
      '…of which after the result is sealed, signed and saved',
      { ours: runs.map(({ ours }) => ours.delivery), baseline },
      { unit: ms, name },
    ),
  ];
}
