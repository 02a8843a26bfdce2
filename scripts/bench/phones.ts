import type { Page } from '@playwright/test';
import { toBase64Url } from '../../src/crypto/bytes';
import { fragmentOf } from '../../src/room/link';
import type { Lab } from './lab';
import type { BenchRoom } from './rooms';

export const openLink = (lab: Lab, page: Page, { invitation }: BenchRoom) =>
  page.goto(lab.urlFor(page) + fragmentOf(invitation));

/** Gives a phone one member's keys, and `entries` in the room's cache. */
export async function seed(
  lab: Lab,
  page: Page,
  room: BenchRoom,
  member: number,
  entries = room.entries,
): Promise<Page> {
  await lab.visit(page, 'seed');
  const link = fragmentOf({ ...room.invitation, seed: room.seeds[member] });
  const texts = entries.map(({ bytes }) => toBase64Url(bytes)).join(' ');
  await page.evaluate((it) => seedRoom(it.link, it.texts), { link, texts });
  return page;
}

export const phoneOf = async (lab: Lab, room: BenchRoom, member: number, entries = room.entries) =>
  seed(lab, await lab.newPhone(), room, member, entries);

/** Waits for the service worker to precache the app, as after any earlier visit. */
export async function install(lab: Lab, page: Page): Promise<void> {
  await page.goto(lab.urlFor(page));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

export const untilConnected = (page: Page, peers: number) =>
  page.waitForFunction((least) => probe.channels.length >= least, peers, { polling: 100 });

/** Every member's phone, with the app open and a link to each other. */
export async function openAll(lab: Lab, room: BenchRoom): Promise<Page[]> {
  const pages = await lab.newCrowd(room.seeds.length);
  await Promise.all(pages.map((page, member) => seed(lab, page, room, member)));
  for (const page of pages) await openLink(lab, page, room);
  for (const page of pages) await untilConnected(page, pages.length - 1);
  return pages;
}

/** Opens the host's controls. The function that it gives taps **End this phase now**, and tells when. */
export async function openEndPhase(host: Page): Promise<() => Promise<number>> {
  await host.getByRole('button', { name: 'Host’s controls' }).click();
  const button = await host.getByRole('button', { name: 'End this phase now' }).elementHandle();
  return () =>
    button.evaluate((element: HTMLElement) => {
      const now = Date.now();
      element.click();
      return now;
    });
}

/** Has the probe mark the moment when the next phase's heading replaces this one's. */
export const watchHeading = (page: Page) =>
  page.evaluate(() => {
    const heading = () => document.querySelector('h1')?.textContent;
    const before = heading();
    probe.watch(() => heading() !== before);
  });

/** Lets the last step's background work finish, so that it isn't measured with the next step. */
export const rest = () => new Promise((resolve) => setTimeout(resolve, 1000));
